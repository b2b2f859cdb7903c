import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Program, type Reins } from "@reins/testkit";
import type { Target } from "./requests.ts";

export type Baseline = Target & { stop(): Promise<unknown> };

/** Starts one of the servers in bench/baselines, on Reins's own database. */
export async function startBaseline(name: string, reins: Reins): Promise<Baseline> {
  const file = join(import.meta.dirname, "../baselines", `${name}.ts`);
  const program = new Program(process.execPath, ["--import", "tsx", file], {
    name,
    env: { ...process.env, NODE_ENV: "production", DATABASE_URL: reins.databaseUrl, TOKEN: reins.token },
  });
  const [, port] = await program.waitForOutput(/listening on (\d+)\n/);
  return { url: `http://127.0.0.1:${port}`, token: reins.token, stop: () => program.kill("SIGKILL") };
}

export function residentKilobytes({ pid }: Reins): number {
  return (Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" })) * 1024) / 1000;
}
