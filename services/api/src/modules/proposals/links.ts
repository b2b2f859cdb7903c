import { includedKeys } from "@reins/prompt/includes";
import { textsOf, type Definition } from "../../core/definition.ts";
import { ID_SEPARATOR, profileId, snippetId } from "../../core/ids.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";

// A proposed change stores the names of what it relies on, so that a commit finds the trials that it cuts across.

export interface Target {
  kind: RecordKind | "DEFAULT_PROFILE";
  id: string;
}

export const linkName = ({ kind, id }: Target): string => kind + ID_SEPARATOR + id;

/** What a record points to. `definition` is a blueprint's. */
export function targetsOf(
  kinds: Kinds,
  kind: RecordKind,
  record: AnyRecord | null,
  definition?: Definition | null,
): Target[] {
  if (!record) return [];
  const referred = kinds
    .get(kind)
    .references.flatMap((it) =>
      it.linksOf(record).flatMap(({ ids }) => ids.map((id) => ({ kind: it.to, id }))),
    );
  const own = "instructions" in record ? record.instructions : "text" in record ? record.text : null;
  const included = [own ?? "", ...(definition ? textsOf(definition) : [])]
    .flatMap((text) => [...includedKeys(text)])
    .map((key): Target => ({ kind: "SNIPPET", id: snippetId(null, key) }));
  return [...referred, ...included];
}

export function linksOf(kinds: Kinds, change: Change, definition: Definition | null): string[] {
  return [
    ...new Set(
      [...targetsOf(kinds, change.kind, change.after, definition), ...newDefault(change)].map(linkName),
    ),
  ];
}

/** The links that a committed change takes from whoever relies on them. */
export function linksBrokenBy(change: Change): string[] {
  const { kind, before, after } = change;
  return (before && !after ? [{ kind, id: before.id }] : newDefault(change)).map(linkName);
}

/** Only one of an agent's profiles can be the default, so two that become it conflict, though each is its own record. */
function newDefault(change: Change): Target[] {
  if (change.kind !== "PROFILE" || !change.after?.isDefault || change.before?.isDefault) return [];
  return [{ kind: "DEFAULT_PROFILE", id: profileId(change.after.projectId, change.after.blueprintKey, "") }];
}
