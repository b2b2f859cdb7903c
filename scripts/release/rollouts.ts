// The data set's second project: snippets, a board, proposals, trials, and runs with their results.
import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { writerFor } from "../writer.ts";

const project = "blog";
const blueprint = "writer";
const DAY_MS = 24 * 3600 * 1000;

const WRITER = {
  key: blueprint,
  name: "Writer",
  path: "writer.md",
  prompt: "You write about {{topic}}. {{> tone}}",
  variables: ["topic"],
  model: "sonnet",
  fallbackModels: ["haiku"],
  parameters: { temperature: 0.2 },
  messages: [{ role: "USER", content: "Write about {{topic}}." }],
  outputSchema: { type: "object", properties: { title: { type: "string" } } },
};

export async function storeRollouts(reins: Reins): Promise<void> {
  const write = writerFor(reins);
  await write("saveSnippet", { key: "tone", text: "Be plain.", overridable: true });
  await write("registerBlueprint", WRITER);
  await write("setModelPrice", { model: "sonnet", price: { input: 3, cachedInput: 0.3, output: 15 } });
  await write("saveProject", { key: project });
  await write("saveSnippet", { project, key: "tone", text: "Be playful." });
  await write("setProjectOverride", {
    project,
    agent: { blueprint },
    allowedModels: ["sonnet", "haiku"],
    parameters: { set: { maxOutputTokens: 800 } },
  });
  const tasks = ["p1", "p2"].map((key) => ({ key, list: "drafts", title: `Post ${key}` }));
  await write("syncBoard", { project, lists: [{ key: "drafts", name: "Drafts" }], tasks });
  await write("setReviewRule", { project, approvals: 1 });

  const { secret } = await write("createToken", { name: "Ben", person: "ben", role: "DEPLOYER" }, "secret");
  async function putOnTrial(instructions: string): Promise<number> {
    const asBen = writerFor(reins, secret);
    const saved = await asBen("saveProposal", { project, title: instructions }, "proposal { number }");
    const proposal = saved.proposal.number;
    const edited = await asBen("saveProfile", { project, blueprint, instructions, proposal });
    const expectedRevision = edited.revision;
    await write("reviewProposal", { proposal, verdict: "APPROVE", comment: "Try it.", expectedRevision });
    await write("setTrial", { proposal, percent: 50, guards: [{ metric: "failureRate" }] });
    return proposal;
  }

  const released = await putOnTrial("Use short sentences.");
  await recordRuns(reins, "old", Date.now() - 3 * DAY_MS);
  await write("releaseProposal", { proposal: released });
  // The trial's results are stored only once its runs are about to go.
  await reins.restart({ REINS_RUN_RETENTION_DAYS: "1" });
  const left = `{ runs(project: "${project}") { totalCount } }`;
  await until("the old runs are deleted", async () => (await reins.query(left)).runs.totalCount === 0);
  await reins.restart({ REINS_RUN_RETENTION_DAYS: undefined });

  await putOnTrial("End with a question.");
  await recordRuns(reins, "new", Date.now());
  await write("scoreRun", { project, idempotencyKey: "new 1", scores: [{ name: "edited", value: 1 }] });
}

/** Four runs, each for a reader of its own. The first has failed. */
async function recordRuns(reins: Reins, name: string, finishedAt: number): Promise<void> {
  const runs = [];
  for (const number of [0, 1, 2, 3]) {
    const subject = `reader ${number}`;
    const { effectiveConfig } = await reins.query(
      `{ effectiveConfig(project: "${project}", subject: "${subject}") { revision templateHash } }`,
    );
    runs.push({
      ...effectiveConfig,
      project,
      subject,
      idempotencyKey: `${name} ${number}`,
      variables: { topic: "tea" },
      traceId: "0af7651916cd43dd8448eb211c80319c",
      startedAt: new Date(finishedAt - 1000 * (number + 1)),
      finishedAt: new Date(finishedAt),
      usage: [{ inputTokens: 1200, cachedInputTokens: 200, outputTokens: 300 }],
      scores: [{ name: "helpful", value: number / 4 }],
      ...(number > 0 ? { outcome: "SUCCEEDED" } : { outcome: "FAILED", error: { message: "No answer" } }),
    });
  }
  const { warnings } = await writerFor(reins)("recordRuns", { runs }, "warnings { message }");
  assert.deepEqual(warnings, []);
}
