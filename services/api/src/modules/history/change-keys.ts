import { hash } from "node:crypto";
import { sql } from "drizzle-orm";
import type { ChangeHeader } from "../../log/read.ts";

type ScopeKey = `${"project" | "list" | "task" | "blueprint" | "profile" | "snippet"}Key`;

const KEY_LENGTH = 22;

/** A record's `Change.key`. It is a hash, since an id holds the host's keys, which an erasure mustn't leave. */
export function keyOfRecord(change: Pick<ChangeHeader, "kind" | "recordId" | "erasedKey">): string {
  return (
    change.erasedKey ?? hash("sha256", `${change.kind} ${change.recordId}`, "base64url").slice(0, KEY_LENGTH)
  );
}

/** The same for a row of `changes`. */
export const KEY_OF_LOGGED_RECORD = sql`left(
  translate(encode(sha256(convert_to(kind || ' ' || record_id, 'UTF8')), 'base64'), '+/', '-_'), ${sql.raw(String(KEY_LENGTH))})`;

/** What names a changed record, under the names that `Change` and a webhook's body have. */
export function keysOfChange(change: ChangeHeader): Record<ScopeKey | "model" | "webhookKey", string | null> {
  const { kind, recordId, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey } = change;
  return {
    ...{ projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey },
    model: kind === "MODEL_PRICE" || kind === "MODEL_REPLACEMENT" ? recordId : null,
    webhookKey: kind === "WEBHOOK" && !change.erasedKey ? recordId : null,
  };
}
