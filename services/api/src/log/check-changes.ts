import { forbidden, type Viewer } from "../core/access.ts";
import type { AnyRecord } from "../core/records.ts";
import type { ChangeSet } from "./change-set.ts";
import { recordOf, type Change } from "./kind.ts";
import type { Kinds } from "./kinds.ts";
import { checkDeletedAreUnused, checkLinksExist } from "./references.ts";

export function checkRights(kinds: Kinds, viewer: Viewer, changes: Change[]): void {
  for (const change of changes) {
    kinds.get(change.kind).access.write(viewer, change);
    if (!kinds.showsRecord(viewer, change.kind, recordOf<AnyRecord>(change)))
      throw forbidden("This write reaches beyond this token's projects.");
  }
}

/** Throws unless the author may make the set's changes, and they keep each kind's references and rules. */
export async function checkChanges(changes: ChangeSet): Promise<void> {
  // Rights come first, so that nobody learns from the other checks about what they may not touch.
  checkRights(changes.kinds, changes.viewer, changes.requested);
  await checkRules(changes);
}

export async function checkRules(changes: ChangeSet): Promise<void> {
  const { kinds, findings } = changes;
  await findings.refuseOnErrors();
  const changed = new Set(changes.all.map(({ kind }) => kind));
  const rules = kinds.all.flatMap(({ name, rules }) => (changed.has(name) ? rules : []));
  // A rule that several kinds share runs once, after all that any of them puts before it.
  const distinct = rules.filter((rule, index) => rules.lastIndexOf(rule) === index);
  for (const rule of [checkDeletedAreUnused, checkLinksExist, ...distinct]) {
    await rule(changes);
    await findings.refuseOnErrors();
  }
}
