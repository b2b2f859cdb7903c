import type { Connection } from "../connection.ts";
import { explained, hasCode, throwIfRefused } from "../errors.ts";
import { FinishRunDocument } from "../generated/operations.ts";
import { post } from "../transport/http.ts";
import { retry } from "../transport/retry.ts";
import type { Lease } from "./lease.ts";
import type { Ending } from "./run-results.ts";

const LONGEST_WAIT_SECONDS = 30;

/** Never rejects, so that the caller gets its own function's result or error. */
export async function finishRun(connection: Connection, lease: Lease, ending: Ending): Promise<void> {
  const { endpoint, closed, report } = connection;
  const { outcome, metadata, ...results } = ending;
  const input = { id: lease.runId, ...ending };
  async function send(): Promise<void> {
    throwIfRefused((await post(endpoint, FinishRunDocument, { input }, closed)).finishRun.errors);
  }
  try {
    await retry(send, closed, Math.min(lease.seconds, LONGEST_WAIT_SECONDS) * 1000);
  } catch (error) {
    const isBadInput = hasCode(error, "BAD_USER_INPUT", "LIMIT_EXCEEDED");
    if (isBadInput && metadata) {
      report(explained(`The metadata added to run ${lease.runId} wasn't stored.`, error));
      return finishRun(connection, lease, { outcome, ...results });
    }
    if (isBadInput && Object.values(results).some(Boolean)) {
      report(explained(`The usage, scores and error of run ${lease.runId} weren't stored.`, error));
      return finishRun(connection, lease, { outcome });
    }
    report(explained(`Run ${lease.runId} couldn't be recorded as ${outcome}.`, error));
  }
}
