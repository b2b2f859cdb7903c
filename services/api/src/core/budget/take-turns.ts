import type { Pace } from "./pace.ts";

const TURN_MS = 10;

/** For a long loop to await at each step. It lets other requests in by the time taken, as a step's cost varies widely. */
export function takeTurns(pace?: Pace): () => Promise<void> | undefined {
  let since = performance.now();
  return () =>
    performance.now() - since < TURN_MS
      ? undefined
      : (pace?.isPaced ? pace.turn() : new Promise((resolve) => setImmediate(resolve))).then(
          () => void (since = performance.now()),
        );
}
