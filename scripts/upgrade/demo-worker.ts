import type { Reins } from "@reins/testkit";
import type { Release } from "./releases.ts";

/** What the check uses of the previous release's client. */
interface Client {
  register(agent: unknown, options: object): Promise<Worker>;
  close(): Promise<void>;
}

interface Worker {
  config(): Promise<{ systemPrompt: string | null }>;
  run(scope: object, work: () => unknown): Promise<unknown>;
}

export const WEEK_SECONDS = 7 * 24 * 3600;

/** Registers the code agent of a release's demo with that release's client, which the caller must close. */
export async function startDemoWorker(
  release: Release,
  { url, token }: Reins,
): Promise<{ client: Client; worker: Worker }> {
  const { createClient } = await release.load<{ createClient: (options: object) => Client }>(
    "packages/client/dist/index.js",
  );
  const { supportAgent } = await release.load<{ supportAgent: unknown }>("examples/demo/support-agent.ts");
  const client = createClient({ url, token, onError: () => undefined });
  return { client, worker: await client.register(supportAgent, { ttlSeconds: WEEK_SECONDS }) };
}
