import { setTimeout as sleep } from "node:timers/promises";

export const TICK_MS = 250;

/**
 * How long the database may stay silent. It is counted in ticks, not by the clock, so that a server that was
 * itself stalled doesn't blame the database.
 */
export const PATIENCE_TICKS = 12;

/** Resolves to true after the time, or to false as soon as `signal` aborts. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<boolean> {
  return sleep(milliseconds, true, { signal }).catch(() => false);
}
