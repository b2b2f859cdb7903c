import { profileId } from "../../core/ids.ts";
import type { ProfileRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { ofKind } from "../../log/kind.ts";

/** The profiles that would stay the default beside one that the changes make the default. */
export async function rivalDefaults(changes: ChangeSet): Promise<ProfileRecord[]> {
  const groupOf = ({ projectId, blueprintKey }: ProfileRecord): string =>
    profileId(projectId, blueprintKey, "");
  const made = ofKind(changes.all, "PROFILE").flatMap(({ before, after }) =>
    after?.isDefault && !before?.isDefault ? [after] : [],
  );
  if (made.length === 0) return [];
  const [groups, ids] = [new Set(made.map(groupOf)), new Set(made.map(({ id }) => id))];
  const defaults = await changes.findAll("PROFILE", {
    blueprintKey: anyOf(made.map((it) => it.blueprintKey)),
    projectId: anyOf(made.map((it) => it.projectId)),
    isDefault: true,
  });
  return defaults.filter((profile) => groups.has(groupOf(profile)) && !ids.has(profile.id));
}

export async function unsetRivalDefaults(changes: ChangeSet): Promise<void> {
  for (const rival of await rivalDefaults(changes))
    changes.put("PROFILE", rival, { ...rival, isDefault: false });
}
