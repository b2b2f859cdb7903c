import type { Client } from "@reins/client";
import {
  ApplyConfigDocument,
  ExportConfigDocument,
  NewestRevisionDocument,
  type BulkResultFragment,
  type ChangeFragment,
} from "../generated/operations.ts";
import { describeChange } from "../output/change-kinds.ts";
import { readChanges } from "../proposals/read-proposal.ts";

interface EditOptions {
  /** The projects whose profiles are edited. Without any, the global profiles are. */
  project?: string[];
  proposal?: number;
  note?: string;
  dryRun?: boolean;
}

/** The project and the agent whose profiles are being edited, and the revision at which they were read. */
export interface ProfileScope {
  project: string | undefined;
  blueprint: string;
  revision: number;
}

/** The fields of an exported profile that pinning touches. The others are sent back unchanged. */
interface Profile {
  isDefault?: boolean;
  blueprintVersion?: string;
}

interface ExportedScope {
  profiles?: Record<string, Record<string, Profile>>;
}

interface ExportedConfig {
  format: number;
  omits?: string[];
  global?: ExportedScope;
  projects?: Record<string, ExportedScope>;
}

/** Changes one agent's profiles in one commit, which is refused if someone else has changed them meanwhile. */
export async function editProfiles(
  client: Client,
  blueprint: string,
  { project: projects, proposal, note, dryRun }: EditOptions,
  edit: (profiles: Map<string, Profile>, scope: ProfileScope) => Promise<void> | void,
): Promise<BulkResultFragment> {
  const { revision } = await client.request(NewestRevisionDocument, {});
  const proposed = proposal === undefined ? [] : await readChanges(client, proposal);
  let document: Partial<ExportedConfig> = {};
  for (const project of projects ?? [undefined]) {
    const { exportConfig } = await client.request(ExportConfigDocument, { project, withoutTasks: true });
    const { format, omits, ...exported } = exportConfig as unknown as ExportedConfig;
    const stored = project === undefined ? exported.global : exported.projects?.[project];
    const byBlueprint = new Map(Object.entries(stored?.profiles ?? {}));
    const profiles = new Map(Object.entries(byBlueprint.get(blueprint) ?? {}));
    await edit(profiles, { project, blueprint, revision });
    for (const change of proposed) {
      const { kind, blueprintKey, projectKey, profileKey } = change;
      if (kind !== "PROFILE" || blueprintKey !== blueprint || projectKey !== (project ?? null)) continue;
      checkIsOnlyPin(change);
      // An earlier pin has added this profile to the proposal, so the export lacks it.
      if (profileKey !== null && !profiles.has(profileKey)) profiles.set(profileKey, { isDefault: true });
    }

    const edited = { profiles: { [blueprint]: Object.fromEntries(profiles) } };
    document =
      project === undefined
        ? { format, omits, global: edited }
        : { format, omits, projects: { ...document.projects, [project]: edited } };
  }
  const input = { document, oneOff: true, expectedRevision: revision, proposal, note, dryRun };
  return (await client.request(ApplyConfigDocument, { input })).applyConfig;
}

/** The document has the live profiles whole, so it would take any other change to one out of the proposal. */
function checkIsOnlyPin(change: ChangeFragment): void {
  const paths = change.differences.map(({ path }) => path);
  const isOnlyPin =
    change.action === "CREATED"
      ? paths.includes("/isDefault") && paths.every((it) => it === "/isDefault" || it === "/blueprintVersion")
      : change.action === "UPDATED" && paths.every((it) => it === "/blueprintVersion");
  if (isOnlyPin) return;
  throw new Error(
    `Nothing was changed: the proposal has another change to ${describeChange(change)}, which this would write over. Use another proposal.`,
  );
}
