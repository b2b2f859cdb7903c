import type { Connection } from "../connection.ts";
import { hasCode } from "../errors.ts";
import { FindStartedRunDocument, FinishRunDocument, type StartRunInput } from "../generated/operations.ts";
import { post } from "../transport/http.ts";
import { backoffMs, pause } from "../transport/retry.ts";

const LONGEST_TRY_SECONDS = 300;

/**
 * For a start that failed, but may have been stored: its run would hold the task until the lease ran out. Resolves
 * after the first try. While the server is away, it goes on trying without keeping the process alive.
 */
export async function cancelStart(
  { endpoint, closed }: Connection,
  { project, idempotencyKey, leaseSeconds }: StartRunInput & { idempotencyKey: string; leaseSeconds: number },
): Promise<void> {
  const giveUpAt = performance.now() + Math.min(leaseSeconds, LONGEST_TRY_SECONDS) * 1000;

  /** False where another try may help. */
  async function tryOnce(): Promise<boolean> {
    try {
      const { runs } = await post(endpoint, FindStartedRunDocument, { project, idempotencyKey }, closed);
      for (const { id } of runs.nodes) {
        await post(endpoint, FinishRunDocument, { input: { id, outcome: "CANCELLED" } }, closed);
      }
      return true;
    } catch (error) {
      return !hasCode(error, "UNAVAILABLE");
    }
  }

  async function keepTrying(): Promise<void> {
    for (let failures = 1; performance.now() < giveUpAt; failures++) {
      if (!(await pause(backoffMs(failures), closed, { ref: false })) || (await tryOnce())) return;
    }
  }

  if (!(await tryOnce())) void keepTrying();
}
