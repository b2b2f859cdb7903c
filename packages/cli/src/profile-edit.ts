import type { Client } from "@reins/client";
import {
  ApplyConfigDocument,
  ExportConfigDocument,
  NewestRevisionDocument,
  type BulkOutcomeFragment,
} from "./generated/operations.ts";

export interface EditFlags {
  /** Without any, the global profiles are edited. */
  project?: string[];
  note?: string;
  dryRun?: boolean;
}

/** Whose profiles these are, and when they were read. */
export interface Place {
  project: string | undefined;
  blueprint: string;
  revision: number;
}

/** An exported profile. Its other fields go back as they came. */
interface Profile {
  isDefault?: boolean;
  blueprintVersion?: string;
}

interface Scope {
  profiles?: Record<string, Record<string, Profile>>;
}

interface Exported {
  format: number;
  omits?: string[];
  global?: Scope;
  projects?: Record<string, Scope>;
}

/** Changes one agent's profiles in one commit, which is refused if someone else has changed them meanwhile. */
export async function editProfiles(
  client: Client,
  blueprint: string,
  { project: projects, note, dryRun }: EditFlags,
  edit: (profiles: Map<string, Profile>, place: Place) => Promise<void> | void,
): Promise<BulkOutcomeFragment> {
  const { revision } = await client.request(NewestRevisionDocument, {});
  let document: Partial<Exported> = {};
  for (const project of projects ?? [undefined]) {
    const { exportConfig } = await client.request(ExportConfigDocument, { project, withoutTasks: true });
    const { format, omits, ...exported } = exportConfig as unknown as Exported;
    const stored = project === undefined ? exported.global : exported.projects?.[project];
    const byBlueprint = new Map(Object.entries(stored?.profiles ?? {}));
    const profiles = new Map(Object.entries(byBlueprint.get(blueprint) ?? {}));
    await edit(profiles, { project, blueprint, revision });

    const scope = { profiles: { [blueprint]: Object.fromEntries(profiles) } };
    document =
      project === undefined
        ? { format, omits, global: scope }
        : { format, omits, projects: { ...document.projects, [project]: scope } };
  }
  const input = { document, expectedRevision: revision, note, dryRun };
  return (await client.request(ApplyConfigDocument, { input })).applyConfig;
}
