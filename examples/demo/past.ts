import type { Client } from "@reins/client";
import { madeUpRuns, type Job } from "./made-up-runs.ts";
import { allTasks, type Fields } from "./projects.ts";
import { proposeWarmerTone, startTrial, trialRuns } from "./proposals.ts";
import type { DemoServer } from "./start-server.ts";
import { edits, FIRST_RUN_AT, prices, TRIAL_STARTS_AT, type Author } from "./story.ts";
import { write } from "./write.ts";

const BATCH_SIZE = 500;

interface Config {
  revision: number;
  templateHash: string;
  agent: { blueprintKey: string };
}

/** Makes the story's edits and proposals, each at its time, and records the runs between them. It leaves the clock right. */
export async function playPast(
  client: Client,
  authors: Record<Author, Client>,
  server: DemoServer,
): Promise<void> {
  for (const [model, price] of Object.entries(prices)) await write(client, "setModelPrice", { model, price });

  const runs: Fields[] = [];
  let since = FIRST_RUN_AT;
  for (const edit of [...edits, undefined]) {
    const until = edit?.at ?? Date.now();
    for (const job of await currentJobs(client)) runs.push(...madeUpRuns(job, since, until));
    await server.setClock(edit?.at ?? TRIAL_STARTS_AT);
    if (edit) await write(edit.by ? authors[edit.by] : client, edit.mutation, edit.input);
    since = until;
  }
  await startTrial(client, authors);
  await server.setClock();
  runs.push(...(await trialRuns(client)));
  await proposeWarmerTone(authors);

  for (let start = 0; start < runs.length; start += BATCH_SIZE) {
    const batch = { runs: runs.slice(start, start + BATCH_SIZE) };
    const { warnings } = await write(client, "recordRuns", batch, "warnings { message }");
    const [leftOut] = warnings as { message: string }[];
    if (leftOut) throw new Error(`A made-up run was left out: ${leftOut.message}`);
  }
}

/** Every task with the config that it has now. */
function currentJobs(client: Client): Promise<Job[]> {
  const query = `query($project: ID!, $task: ID!) {
    config: effectiveConfig(project: $project, task: $task) { revision templateHash agent { blueprintKey } }
  }`;
  return Promise.all(
    allTasks.map(async ({ project, task, title }) => {
      const { config } = await client.request<{ config: Config }>(query, { project, task });
      const { revision, templateHash, agent } = config;
      return { project, task, title, revision, templateHash, blueprint: agent.blueprintKey };
    }),
  );
}
