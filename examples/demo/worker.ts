import { setTimeout as sleep } from "node:timers/promises";
import { ReinsError, type Client, type Run } from "@reins/client";
import { projects } from "./projects.ts";

const AT_ONCE = 2;
const PAUSE_MS = 2_000;

const jobs = projects.flatMap(({ key: project, lists }) =>
  lists.flatMap(({ tasks }) => tasks.map(({ key: task, title }) => ({ project, task, title }))),
);

/** Runs one task after another, until `signal` aborts. */
export async function keepWorking(client: Client, signal: AbortSignal): Promise<void> {
  // Shuffled, so that every project has runs early on.
  const queue = jobs
    .map((job) => ({ job, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ job }) => job);

  async function takeTurns(): Promise<void> {
    for (let job = queue.shift(); job && !signal.aborted; job = queue.shift()) {
      await client.run({ ...job, signal }, pretendToWork).catch((error: unknown) => {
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
async function pretendToWork({ signal, addMetadata, setOutcome }: Run): Promise<void> {
  await sleep(2_000 + Math.random() * 6_000, undefined, { signal });
  addMetadata({ simulated: true });
  if (Math.random() < 0.1) setOutcome("FAILED");
}
