import type { ChangeHeader } from "../../log/read.ts";
import { isTombstone } from "../../log/tombstones.ts";

type ScopeKey = `${"project" | "list" | "task" | "blueprint" | "profile" | "snippet"}Key`;

/** What names a changed record, under the names that `Change` and a webhook's body have. */
export function keysOfChange(change: ChangeHeader): Record<ScopeKey | "model" | "webhookKey", string | null> {
  const { kind, recordId, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey } = change;
  return {
    ...{ projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey },
    model: kind === "MODEL_PRICE" || kind === "MODEL_REPLACEMENT" ? recordId : null,
    webhookKey: kind === "WEBHOOK" && !isTombstone(change) ? recordId : null,
  };
}
