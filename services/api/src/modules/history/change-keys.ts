import { encodeOpaque } from "../../core/opaque.ts";
import type { ChangeHeader } from "../../log/read.ts";

type ScopeKey = `${"project" | "list" | "task" | "blueprint" | "profile" | "snippet"}Key`;

/** A record's `Change.key`. */
export function keyOfRecord(recordId: string): string {
  return encodeOpaque("record", recordId);
}

/** What names a changed record, under the names that `Change` and a webhook's body have. */
export function keysOfChange(change: ChangeHeader): Record<ScopeKey | "model" | "webhookKey", string | null> {
  const { kind, recordId, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey } = change;
  return {
    ...{ projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey },
    model: kind === "MODEL_PRICE" || kind === "MODEL_REPLACEMENT" ? recordId : null,
    webhookKey: kind === "WEBHOOK" ? recordId : null,
  };
}
