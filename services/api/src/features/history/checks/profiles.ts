import { and, eq } from "drizzle-orm";
import { quote, ReinsError } from "../../../core/errors.ts";
import { profileId } from "../../../core/ids.ts";
import type { ProfileRecord } from "../../../core/records.ts";
import { isAnyOf } from "../../../database/bulk.ts";
import { overrides } from "../../../modules/overrides/table.ts";
import { profiles } from "../../../modules/profiles/table.ts";
import { choosesMissingProfile, chosenProfileIds } from "../../check-links.ts";
import type { Allowances, Checking } from "./checking.ts";

/** The stored defaults that would stay beside one that the changes make. */
export async function rivalDefaults({ tx, changes }: Checking): Promise<ProfileRecord[]> {
  const groupOf = ({ projectId, blueprintKey }: ProfileRecord): string =>
    profileId(projectId, blueprintKey, "");
  const made = changes
    .ofKind("PROFILE")
    .flatMap(({ before, after }) => (after?.isDefault && !before?.isDefault ? [after] : []));
  if (made.length === 0) return [];
  const groups = new Set(made.map(groupOf));
  const stored = await tx
    .select()
    .from(profiles)
    .where(
      and(
        eq(profiles.isDefault, true),
        isAnyOf(
          profiles.blueprintKey,
          made.map((it) => it.blueprintKey),
        ),
      ),
    );
  return stored.filter((profile) => {
    const change = changes.changeTo("PROFILE", profile.id);
    return groups.has(groupOf(profile)) && (!change || change.after?.isDefault);
  });
}

export function unsetDefaults({ changes }: Checking, rivals: ProfileRecord[]): void {
  for (const rival of rivals)
    changes.put("PROFILE", rival, { ...changes.latest("PROFILE", rival), isDefault: false });
}

/** Refuses to delete a profile from under an override that goes on choosing it. */
export async function checkNotChosen(
  { tx, changes, findings }: Checking,
  allowances: Allowances,
): Promise<void> {
  const deleted = new Map(
    changes
      .ofKind("PROFILE")
      .flatMap((change) =>
        change.before && !change.after ? [[change.before.id, change.before] as const] : [],
      ),
  );
  if (deleted.size === 0) return;
  const keys = [...deleted.values()].map(({ key }) => key);
  const stored = await tx.select().from(overrides).where(isAnyOf(overrides.agentProfile, keys));

  const checks = stored.map(async (before) => {
    const change = changes.changeTo("OVERRIDE", before.id);
    const after = change ? change.after : before;
    const profile = after && chosenProfileIds(after).flatMap((id) => deleted.get(id) ?? [])[0];
    if (!profile || allowances.missingProfile(after) || !(await choosesMissingProfile(tx, changes, after)))
      return [];
    return [profile];
  });
  for (const profile of new Set((await Promise.all(checks)).flat())) {
    const message = `It would be deleted, but an override chooses ${quote(profile.key)}. Choose another there first.`;
    findings.add({ kind: "PROFILE", before: profile, after: null }, new ReinsError("IN_USE", message));
  }
}
