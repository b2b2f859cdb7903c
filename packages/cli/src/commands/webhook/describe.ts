import type { WebhookFragment } from "../../generated/operations.ts";
import { kindFlag } from "../../output/change-kinds.ts";
import { localTime } from "../../output/print.ts";

/** `newest` is the server's newest revision. */
export function describeState(
  { enabled, failingSince, deliveredUpTo }: WebhookFragment,
  newest: number,
): string {
  if (!enabled) return "off";
  if (failingSince !== null) return "failing";
  return deliveredUpTo < newest ? "behind" : "up to date";
}

/** What its state leaves unsaid, if it is failing or Reins has switched it off. */
export function describeTrouble({
  key,
  enabled,
  offReason,
  failingSince,
  nextAttemptAt,
}: WebhookFragment): string | null {
  if (!enabled) return offReason && `${key} was switched off: ${offReason}`;
  if (failingSince === null) return null;
  const next = nextAttemptAt === null ? "" : `, and tries again at ${localTime(nextAttemptAt)}`;
  return `${key} has been failing since ${localTime(failingSince)}${next}. To see why: reins webhook attempts ${key}`;
}

export function describeFilter({ kinds, projectKey, projectIsGone }: WebhookFragment): string {
  const what = kinds?.map(kindFlag).join(", ") ?? "the usual kinds";
  return `${what} in ${projectKey ?? "all projects"}${projectIsGone ? " (deleted)" : ""}`;
}

export function unknownWebhook(key: string): Error {
  return new Error(`There is no webhook ${key}. reins webhook list shows those that there are.`);
}
