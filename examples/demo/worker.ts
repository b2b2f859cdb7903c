import { setTimeout as sleep } from "node:timers/promises";
import { ReinsError, type Client, type Run } from "@reins/client";
import { madeUpUsage } from "./made-up-runs.ts";
import { allTasks } from "./projects.ts";

const AT_ONCE = 2;
const PAUSE_MS = 2_000;

/** Runs one task after another, until `signal` aborts. */
export async function keepWorking(client: Client, signal: AbortSignal): Promise<void> {
  // Shuffled, so that every project has runs early on.
  const queue = allTasks
    .map((job) => ({ job, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ job }) => job);

  async function takeTurns(): Promise<void> {
    for (let job = queue.shift(); job && !signal.aborted; job = queue.shift()) {
      const labels = { title: `${job.title} (made up)`, metadata: { simulated: true } };
      await client.run({ ...job, ...labels, signal }, pretendToWork).catch((error: unknown) => {
        // Whoever tries the demo may switch an agent off, or delete the task's project.
        if (error instanceof ReinsError && !signal.aborted)
          console.log(`Skipped ${job.task}: ${error.message}`);
      });
      queue.push(job);
      await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

/** A real worker would call `config.model` with `config.systemPrompt` here. */
async function pretendToWork({ config, signal, addUsage, setOutcome }: Run): Promise<void> {
  // Slow enough that today's runs don't soon dwarf the made-up past.
  await sleep(6_000 + Math.random() * 18_000, undefined, { signal });
  addUsage(madeUpUsage(config.agent?.blueprintKey));
  if (Math.random() < 0.03) setOutcome("FAILED", new Error("The demo's worker fails now and then."));
}
