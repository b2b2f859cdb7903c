import type { Reader } from "../configs/types.ts";
import type { Connection } from "../connection.ts";
import { cancellationsOf, onAbort } from "./cancellation.ts";
import { finishRun } from "./finish-run.ts";
import { keepLease } from "./lease.ts";
import { RunResults } from "./run-results.ts";
import { startRun } from "./start-run.ts";
import type { RunFunction, RunScope } from "./types.ts";

/** Starts a run, holds its lease while `work` goes on, and finishes it. Settles as `work` does. */
export async function performRun<Settings, Result>(
  connection: Connection,
  scope: RunScope,
  reader: Reader<Settings>,
  work: RunFunction<Settings, Result>,
): Promise<Result> {
  const cancellations = cancellationsOf(connection, scope);
  const { config, lease } = await startRun(connection, scope, reader);

  const controller = new AbortController();
  const release = keepLease(connection.endpoint, lease, (error) => controller.abort(error));
  const stopListening = [
    onAbort(cancellations, (reason) => controller.abort(reason)),
    onAbort([connection.closed], release),
  ];

  const results = new RunResults(config, controller.signal, connection.report);
  try {
    controller.signal.throwIfAborted();
    // Settings that the worker's schema refuses fail the run before any work is done.
    void config.settings;
    return await work(results.toRun({ id: lease.runId }));
  } catch (error) {
    results.noteThrown(error);
    throw error;
  } finally {
    release();
    for (const stop of stopListening) stop();
    await finishRun(connection, lease, results.end());
  }
}
