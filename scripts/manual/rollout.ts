// The change that docs/guides/rollout.md proposes, tries and undoes.
import { armOf } from "@reins/prompt/arm";
import type { Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";

const SCOPE = { project: "shop", blueprint: "triage" };
const SUBJECTS = 500;

function triageFile(instruction: string): string {
  return `---\nname: triage\ndescription: An example.\n---\n\nYou sort support tickets. ${instruction} a queue.\n`;
}

function configFile(model: string): string {
  return `format: 1\nglobal:\n  override: { model: ${model}, instructions: Be brief. }\nprojects:\n  blog: {}\n`;
}

export const LIVE_FILES = {
  "agents/triage.md": triageFile("Explain your reasoning at length, then name"),
  "reins.yaml": configFile("sonnet"),
};

export const EDITED_FILES = {
  "agents/triage.md": triageFile("Name"),
  "reins.yaml": configFile("haiku"),
};

/** A run for each subject, which costs less on trial and fails as often. */
export async function recordTrialRuns(reins: Reins): Promise<void> {
  const { effectiveConfig } = await reins.query(`{
    effectiveConfig(project: "${SCOPE.project}", blueprint: "${SCOPE.blueprint}") {
      revision
      trial { proposal percent CONTROL: controlConfig { templateHash } TRIAL: trialConfig { templateHash } }
    }
  }`);
  const { revision, trial } = effectiveConfig;
  if (!trial) return;
  const now = new Date();
  const counts = { CONTROL: 0, TRIAL: 0 };
  const runs = Array.from({ length: SUBJECTS }, (_, index) => {
    const subject = `user-${index}`;
    const arm = armOf(trial, subject) ?? "CONTROL";
    return {
      ...{ ...SCOPE, ...trial[arm], revision, subject, idempotencyKey: subject },
      ...{ startedAt: now, finishedAt: now },
      outcome: ++counts[arm] % 25 === 0 ? "FAILED" : "SUCCEEDED",
      usage: [{ inputTokens: 900, outputTokens: 100, cost: arm === "TRIAL" ? 0.029 : 0.042 }],
    };
  });
  await writerFor(reins)("recordRuns", { runs });
}
