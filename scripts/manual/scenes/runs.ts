import { armOf } from "@reins/prompt/arm";
import type { Reins } from "@reins/testkit";
import { writerFor } from "../../writer.ts";
import { INBOX } from "./shop.ts";

const DAY_MS = 86_400_000;

interface Traffic {
  /** Starts each subject and each run's key. */
  name: string;
  count: number;
  daysAgo?: number;
  /** How the `nth` run of an arm went. Without a trial, all are in the control. */
  result(arm: "CONTROL" | "TRIAL", nth: number): { failed?: boolean; cost?: number };
}

/** Records one run of triage in the shop's inbox for each of `count` subjects. */
export async function recordTraffic(
  reins: Reins,
  { name, count, daysAgo = 0, result }: Traffic,
): Promise<void> {
  const { effectiveConfig } = await reins.query(`{
    effectiveConfig(project: "${INBOX.project}", list: "${INBOX.list}") {
      revision
      templateHash
      trial { proposal percent CONTROL: controlConfig { templateHash } TRIAL: trialConfig { templateHash } }
    }
  }`);
  const { trial, ...config } = effectiveConfig;
  const end = Date.now() - daysAgo * DAY_MS;
  const counts = { CONTROL: 0, TRIAL: 0 };
  const runs = Array.from({ length: count }, (_, index) => {
    const subject = `${name}-${index}`;
    const arm = (trial ? armOf(trial, subject) : null) ?? "CONTROL";
    const { failed, cost } = result(arm, ++counts[arm]);
    return {
      ...{ ...INBOX, ...config, ...trial?.[arm], subject, idempotencyKey: subject },
      ...{ variables: { product: "bikes" }, startedAt: new Date(end - 1200), finishedAt: new Date(end) },
      outcome: failed ? "FAILED" : "SUCCEEDED",
      usage: [{ inputTokens: 900, outputTokens: 100, cost }],
    };
  });
  await writerFor(reins)("recordRuns", { runs });
}
