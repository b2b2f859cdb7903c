import { createHmac, hash, randomBytes, randomUUID } from "node:crypto";
import { actorKindOf } from "../../core/actor.ts";
import { keysOfChange } from "../history/change-keys.ts";
import type { News } from "./proposal-events.ts";

// The format of the Standard Webhooks specification. Receivers depend on every name here.

const SECRET_PREFIX = "whsec_";
/** Keeps a body near the 20 kB that the specification advises. */
const LISTED_CHANGES = 100;

export interface Message {
  /** The same for each attempt. */
  id: string;
  body: object;
}

export function newSigningSecret(): string {
  return SECRET_PREFIX + randomBytes(32).toString("base64");
}

export async function standardMessage(webhook: string, { commit, url, proposals }: News): Promise<Message> {
  const { revision, at, actor, actorId } = commit;
  const changes = await commit.slice(0, LISTED_CHANGES);
  const data = {
    webhook,
    revision,
    url,
    actor: { id: actorId, name: actor, kind: actorKindOf(actorId) },
    note: await commit.note(),
    changeCount: await commit.count(),
    changes: changes.map((change) => ({ kind: change.kind, action: change.action, ...keysOfChange(change) })),
    proposals,
  };
  // With the time, since two servers that send to one receiver have the same revisions.
  const id = hash("sha256", JSON.stringify([webhook, revision, at]), "base64url").slice(0, 27);
  return { id: `msg_${id}`, body: { type: "commit.created", timestamp: at, data } };
}

export function standardTest(webhook: string): Message {
  return {
    id: `msg_${randomUUID()}`,
    body: { type: "webhook.test", timestamp: new Date(), data: { webhook } },
  };
}

export function signatureHeaders(id: string, body: string, secrets: string[]): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signatures = secrets.map((secret) => {
    const key = Buffer.from(secret.slice(SECRET_PREFIX.length), "base64");
    return `v1,${createHmac("sha256", key).update(`${id}.${timestamp}.${body}`).digest("base64")}`;
  });
  return { "webhook-id": id, "webhook-timestamp": timestamp, "webhook-signature": signatures.join(" ") };
}
