// The demo's proposals. A cheaper model for billing questions is on trial, and a warmer tone waits for its review.
import type { Client } from "@reins/client";
import { madeUpTrialRun } from "./made-up-runs.ts";
import type { Fields } from "./projects.ts";
import type { Author } from "./story.ts";
import { write } from "./write.ts";

const project = "help-desk";
const TRIED_TICKET = { project, task: "T-2038", title: "I was charged twice", blueprint: "support" };
/** Enough to show that the trial costs less, and too few to rule out more failures. */
const CUSTOMERS = 240;

type Config = { revision: number; templateHash: string; trial: { arm: "CONTROL" | "TRIAL" } };

/** Puts the help desk under review, and takes a proposal through that to its trial. */
export async function startTrial(admin: Client, { ann, ben }: Record<Author, Client>): Promise<void> {
  await write(admin, "setReviewRule", { project, approvals: 1, note: "Customers read these answers" });
  const tried = await propose(ann, "Answer billing questions with a smaller model", {
    description: "Most of them are about one invoice. Haiku should do, at a quarter of the price.",
  });
  await write(ann, "saveProfile", {
    ...{ proposal: tried, project, blueprint: "support", key: "billing" },
    model: "haiku",
    instructions: "Never promise a refund before billing has approved it. Name the invoice that you mean.",
  });
  const { proposal } = await ben.request<{ proposal: { revision: number } }>(
    `{ proposal(number: ${tried}) { revision } }`,
  );
  await write(ben, "reviewProposal", {
    ...{ proposal: tried, verdict: "APPROVE", expectedRevision: proposal.revision },
    comment: "Worth a try. Keep an eye on the failures.",
  });
  const guards = [
    { metric: "failureRate", tolerance: 0.5 },
    { metric: "score:helpful", tolerance: 0.05 },
  ];
  await write(ann, "setTrial", { proposal: tried, percent: 40, guards });
}

export async function proposeWarmerTone({ ann }: Record<Author, Client>): Promise<void> {
  const waiting = await propose(ann, "A warmer tone for the first line", {
    description: "Several customers found our answers curt.",
  });
  await write(ann, "saveSnippet", {
    ...{ proposal: waiting, project, key: "tone-of-voice" },
    text: "Write warmly, in short sentences. Thank people for their patience.",
  });
  await write(ann, "setProjectOverride", {
    ...{ proposal: waiting, project },
    instructions: "Answer in the language of the ticket, and greet the customer by name.",
  });
}

async function propose(client: Client, title: string, more: Fields): Promise<number> {
  const { proposal } = await write(
    client,
    "saveProposal",
    { project, title, ...more },
    "proposal { number }",
  );
  return (proposal as { number: number }).number;
}

/** One run for each customer, with the config that the server gives them. */
export async function trialRuns(client: Client): Promise<Fields[]> {
  const subjects = Array.from({ length: CUSTOMERS }, (_, index) => `customer-${index + 101}`);
  const query = `query($project: ID!, $task: ID!, $subject: String!) {
    config: effectiveConfig(project: $project, task: $task, subject: $subject) { revision templateHash trial { arm } }
  }`;
  const runs: Fields[] = [];
  const counts = { CONTROL: 0, TRIAL: 0 };
  for (const subject of subjects) {
    const { config } = await client.request<{ config: Config }>(query, {
      project,
      task: TRIED_TICKET.task,
      subject,
    });
    const { arm } = config.trial;
    runs.push({ ...madeUpTrialRun({ ...TRIED_TICKET, ...config }, arm, counts[arm]++), subject });
  }
  return runs;
}
