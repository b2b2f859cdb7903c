import { includedKeys } from "@reins/prompt/includes";
import { textsOf, type Definition } from "../../core/definition.ts";
import { ID_SEPARATOR, profileId, snippetId } from "../../core/ids.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";

// A proposed change stores the names of what it relies on, so that a commit finds the trials that it cuts across.

const linkName = (kind: RecordKind | "DEFAULT_PROFILE", id: string): string => kind + ID_SEPARATOR + id;

export function linksOf(kinds: Kinds, change: Change, definition: Definition | null): string[] {
  const after: AnyRecord | null = change.after;
  if (!after) return [];
  const referred = kinds
    .get(change.kind)
    .references.flatMap((it) => it.linksOf(after).flatMap(({ ids }) => ids.map((id) => linkName(it.to, id))));
  const own = "instructions" in after ? after.instructions : "text" in after ? after.text : null;
  const included = [own ?? "", ...(definition ? textsOf(definition) : [])]
    .flatMap((text) => [...includedKeys(text)])
    .map((key) => linkName("SNIPPET", snippetId(null, key)));
  return [...new Set([...referred, ...included, ...newDefault(change)])];
}

/** The links that a committed change takes from whoever relies on them. */
export function linksBrokenBy(change: Change): string[] {
  return change.before && !change.after ? [linkName(change.kind, change.before.id)] : newDefault(change);
}

/** Only one of an agent's profiles can be the default, so two that become it conflict, though each is its own record. */
function newDefault(change: Change): string[] {
  if (change.kind !== "PROFILE" || !change.after?.isDefault || change.before?.isDefault) return [];
  return [linkName("DEFAULT_PROFILE", profileId(change.after.projectId, change.after.blueprintKey, ""))];
}
