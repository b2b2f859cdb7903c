import type { Resource, Send } from "../../client/resource.ts";
import {
  CommitTimeDocument,
  WebhookAttemptsDocument,
  WebhooksDocument,
  type AttemptFragment,
  type WebhooksQuery,
} from "./generated/webhooks.ts";

export type StoredWebhook = WebhooksQuery["webhooks"][number];

export interface Webhook extends StoredWebhook {
  state: "healthy" | "behind" | "failing" | "off";
  /** The time of the oldest commit that waits, for one that is behind. */
  waitingSince?: string;
}

/** Attempts aren't commits, so nothing is pushed for them. */
const POLL_MS = 3_000;
/** Every commit waits for a moment, so on a busy server a webhook is never quite at the newest. */
const BEHIND_AFTER_MS = 30_000;

const followsWebhooks = {
  affectedBy: ({ kind }) => kind === "WEBHOOK",
  alsoFollows: ["WEBHOOK"],
} satisfies Partial<Resource<unknown>>;

export const webhooks: Resource<Webhook[]> = {
  ...followsWebhooks,
  key: ["consoleWebhooks"],
  async load(send) {
    const { revision, webhooks } = await send(WebhooksDocument, {});
    return Promise.all(webhooks.map((stored) => withState(send, stored, revision)));
  },
  refreshEveryMs: POLL_MS,
};

async function withState(send: Send, stored: StoredWebhook, newest: number): Promise<Webhook> {
  if (!stored.enabled) return { ...stored, state: "off" };
  if (stored.failingSince) return { ...stored, state: "failing" };
  if (stored.deliveredUpTo >= newest) return { ...stored, state: "healthy" };
  const { commit } = await send(CommitTimeDocument, { revision: stored.deliveredUpTo + 1 });
  const isLate = commit && Date.now() - Date.parse(commit.at) > BEHIND_AFTER_MS;
  return isLate ? { ...stored, state: "behind", waitingSince: commit.at } : { ...stored, state: "healthy" };
}

/** For a dialog's `Basis`. Gives false once the webhook is deleted. */
export function storedWebhook(key: string): Resource<StoredWebhook | false> {
  return {
    ...followsWebhooks,
    key: ["consoleWebhook", key],
    load: async (send) => (await send(WebhooksDocument, {})).webhooks.find((it) => it.key === key) ?? false,
  };
}

export function attemptsOf({ id }: Webhook): Resource<AttemptFragment[]> {
  return {
    ...followsWebhooks,
    key: ["consoleWebhookAttempts", id],
    async load(send) {
      const { node } = await send(WebhookAttemptsDocument, { id });
      return node && "attempts" in node ? node.attempts : [];
    },
    refreshEveryMs: POLL_MS,
  };
}
