import type { ReinsError } from "./request.ts";

const FIRST_MS = 1_000;
const SLOWEST_MS = 8_000;

/** How long to wait after so many failures in a row. Nothing is returned where waiting cures nothing. */
export function retryDelay({ code, retryAfter }: ReinsError, failures: number): number | undefined {
  if (code !== "UNREACHABLE" && code !== "UNAVAILABLE" && !retryAfter) return;
  const backoff = Math.min(FIRST_MS * 2 ** (failures - 1), SLOWEST_MS) * (0.5 + Math.random() / 2);
  return Math.max(backoff, (retryAfter ?? 0) * 1000);
}
