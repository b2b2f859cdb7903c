import type { Reader } from "../configs/types.ts";
import type { Connection } from "../connection.ts";
import { finishRun } from "./finish-run.ts";
import { keepLease } from "./lease.ts";
import { startRun } from "./start-run.ts";
import type { Outcome, Run, RunFunction, RunScope } from "./types.ts";

/** Starts a run, holds its lease while `work` goes on, and finishes it. Settles as `work` does. */
export async function performRun<Settings, Result>(
  connection: Connection,
  scope: RunScope,
  reader: Reader<Settings>,
  work: RunFunction<Settings, Result>,
): Promise<Result> {
  const cancellations = scope.signal ? [connection.closing, scope.signal] : [connection.closing];
  for (const signal of cancellations) signal.throwIfAborted();
  const { config, lease } = await startRun(connection, scope, reader);

  const controller = new AbortController();
  const release = keepLease(connection.endpoint, lease, (error) => controller.abort(error));
  const stopListening = [
    ...cancellations.map((signal) => onAbort(signal, () => controller.abort(signal.reason))),
    onAbort(connection.closed, release),
  ];

  let outcome: Outcome = "SUCCEEDED";
  let metadata: Record<string, unknown> | undefined;
  try {
    controller.signal.throwIfAborted();
    const run: Run<Settings> = {
      id: lease.runId,
      config,
      settings: config.settings,
      signal: controller.signal,
      // Copied through JSON now, so that a value which can't be sent fails where it was added.
      addMetadata: (more) =>
        void (metadata = { ...metadata, ...(JSON.parse(JSON.stringify(more)) as object) }),
      setOutcome: (chosen) => void (outcome = chosen),
    };
    return await work(Object.defineProperty(run, "settings", { enumerable: false }));
  } catch (error) {
    if (outcome === "SUCCEEDED") outcome = controller.signal.aborted ? "CANCELLED" : "FAILED";
    throw error;
  } finally {
    release();
    for (const stop of stopListening) stop();
    await finishRun(connection, lease, { outcome, metadata });
  }
}

/** Also calls the listener if the signal has aborted already. Returns a function that stops listening. */
function onAbort(signal: AbortSignal, listener: () => void): () => void {
  if (signal.aborted) listener();
  signal.addEventListener("abort", listener);
  return () => signal.removeEventListener("abort", listener);
}
