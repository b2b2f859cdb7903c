import { InvalidArgumentError } from "@commander-js/extra-typings";
import { scoreNameOf } from "@reins/prompt/metrics";
import type { GuardInput } from "../../generated/operations.ts";
import { FAILURE_RATE } from "../../proposals/metrics.ts";

const NUMBER = /^(\d+\.?\d*|\.\d+)(%?)$/;

export function parsePercent(text: string): number {
  const percent = Number(NUMBER.exec(text)?.[1]);
  if (percent >= 0.01 && percent <= 100) return percent;
  throw new InvalidArgumentError(
    `Give a number from 0.01 to 100.${percent === 0 ? " reins stop ends a trial." : ""}`,
  );
}

/** Reads `cost`, `cost:0.2`, `cost:20%` or `score:helpful:0.1`. The server knows which metrics there are. */
export function collectGuard(text: string, earlier: GuardInput[] = []): GuardInput[] {
  if (!(scoreNameOf(text) ?? text).includes(":")) return [...earlier, { metric: text }];
  const colon = text.lastIndexOf(":");
  const [, number, percentSign] = NUMBER.exec(text.slice(colon + 1)) ?? [];
  if (number === undefined)
    throw new InvalidArgumentError(
      "Write it as cost:0.2 or score:helpful:0.1, where 0.2 lets it be worse by a fifth.",
    );
  return [...earlier, { metric: text.slice(0, colon), tolerance: Number(number) / (percentSign ? 100 : 1) }];
}

/**
 * The guards to send, or undefined to leave them to the server. The server's list replaces its usual guard, and
 * whoever adds one on cost doesn't mean to lose that on failures.
 */
export function guardsOf({
  guard,
  failureGuard,
}: {
  guard?: GuardInput[];
  failureGuard: boolean;
}): GuardInput[] | undefined {
  if (!failureGuard) return guard ?? [];
  if (!guard || guard.some(({ metric }) => metric === FAILURE_RATE)) return guard;
  return [{ metric: FAILURE_RATE }, ...guard];
}
