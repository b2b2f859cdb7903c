import { randomUUID } from "node:crypto";
import { Answer } from "../configs/answer.ts";
import { asKey, toRequest } from "../configs/to-request.ts";
import type { Config, Reader } from "../configs/types.ts";
import type { Connection } from "../connection.ts";
import { ReinsError, throwIfRefused } from "../errors.ts";
import { StartRunDocument } from "../generated/operations.ts";
import { post } from "../transport/http.ts";
import { retry } from "../transport/retry.ts";
import { cancelStart } from "./cancel-start.ts";
import { renew, type Lease } from "./lease.ts";
import { activeTraceId } from "./trace-id.ts";
import type { RunScope } from "./types.ts";

const DEFAULT_LEASE_SECONDS = 30;

export async function startRun<Settings>(
  connection: Connection,
  scope: RunScope,
  reader: Reader<Settings>,
): Promise<{ config: Config<Settings>; lease: Lease }> {
  const { endpoint, closed, writes } = connection;
  const { title, metadata, idempotencyKey = randomUUID(), leaseSeconds = DEFAULT_LEASE_SECONDS } = scope;
  const { project, list, task, variables, storeVariables } = scope;
  const input = {
    ...toRequest(scope, reader),
    variables,
    title,
    metadata,
    idempotencyKey,
    leaseSeconds,
    subject: asKey(scope.subject),
    storeVariables,
    traceId: scope.traceId ?? activeTraceId(),
  };

  let wasRefused = false;
  async function start(attempt: number): Promise<{ config: Config<Settings>; lease: Lease }> {
    const since = performance.now();
    const { run, errors } = (await post(endpoint, StartRunDocument, { input }, closed)).startRun;
    wasRefused = errors.length > 0;
    throwIfRefused(errors);
    if (run?.status !== "RUNNING") {
      const message = `The run with the idempotency key "${idempotencyKey}" is over already: ${run?.status}.`;
      throw new ReinsError("RUN_ENDED", message);
    }

    const lease = { runId: run.id, seconds: leaseSeconds, since };
    // A run that an earlier request started has an unknown part of its lease left.
    const mayBeOlder = attempt > 1 || scope.idempotencyKey !== undefined;
    const trial = run.proposal === null ? null : { proposal: run.proposal, arm: run.arm };
    return {
      config: new Answer(run.config, reader, { stale: false, trial }).config,
      lease: mayBeOlder ? await renew(endpoint, lease, closed) : lease,
    };
  }

  try {
    return await retry(start, closed);
  } catch (error) {
    // Under the caller's own key, the run may be another process's, or be joined by a later call.
    if (!wasRefused && scope.idempotencyKey === undefined) await cancelStart(connection, input);
    throw error;
  } finally {
    // A run changes a configuration in only one way: it stores a new task in its list.
    if (!wasRefused && list != null && task != null) writes.note({ project, task });
  }
}
