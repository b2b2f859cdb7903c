import { READY_LINE, spawnServer } from "./server-process.ts";
import { prepareSite, type ReinsOptions } from "./site.ts";

/** Runs a server that should exit by itself. Rejects if it becomes ready instead. */
export async function failToStart(options: ReinsOptions): Promise<{ code: number | null; output: string }> {
  const site = await prepareSite(options);
  try {
    const server = spawnServer(site.cwd, site.env);
    const started = await server.waitForOutput(READY_LINE).catch(() => undefined);
    const code = await server.kill("SIGKILL");
    if (started) throw new Error(`Reins should have refused to start. Its output:\n${server.output}`);
    if (code === null) throw new Error(`Reins neither started nor exited. Its output:\n${server.output}`);
    return { code, output: server.output };
  } finally {
    await site.remove();
  }
}
