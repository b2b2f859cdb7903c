import { setImmediate } from "node:timers/promises";

const TURN_MS = 10;

/** For a long loop to await at each step. It lets other requests in by the time taken, as a step's cost varies widely. */
export function takeTurns(): () => Promise<void> | undefined {
  let since = performance.now();
  return () =>
    performance.now() - since < TURN_MS
      ? undefined
      : setImmediate().then(() => void (since = performance.now()));
}
