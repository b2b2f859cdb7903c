import type { Viewer } from "../../core/access.ts";
import type { Definition } from "../../core/definition.ts";
import { differences, type Difference } from "../../core/differences.ts";
import { visibleFileProblems, visibleInstructions } from "../../core/hidden-prompts.ts";
import type { OverrideRecord, ProfileRecord, RecordKind, Records } from "../../core/records.ts";
import { recordsOf, type ChangeHeader } from "../../log/read.ts";
import type { Store } from "../../log/store.ts";
import type { Context } from "../../graphql/context.ts";
import { maskOverride, maskValues, pastSecrecy } from "../secrets/secrets-in-the-past.ts";

type Fields = Record<string, unknown>;

/** Each record under the API's names, without what merely says which record it is. */
const PUBLIC_FIELDS: { [Kind in RecordKind]: (record: Records[Kind]) => Fields } = {
  BLUEPRINT: ({ version, path, status, problems }) => ({
    version,
    path,
    problems,
    online: status === "ONLINE",
    removed: status === "REMOVED",
  }),
  PROFILE: ({ id, revision, projectId, blueprintKey, key, ...fields }) => fields,
  PROJECT: ({ name }) => ({ name }),
  LIST: ({ id, revision, projectId, key, ...fields }) => fields,
  TASK: ({ listKey, title }) => ({ list: listKey, title }),
  OVERRIDE: ({ agentBlueprint, agentProfile, model, instructions, keepInherited, values, locks }) => ({
    agent: agentBlueprint === null ? null : { blueprintKey: agentBlueprint, profileKey: agentProfile },
    model,
    instructions,
    keepInherited,
    values,
    locks,
  }),
  AGENT_TOGGLE: ({ enabled }) => ({ enabled }),
  MODEL_REPLACEMENT: ({ id, to }) => ({ from: id, to }),
  RUN: ({ status, title, metadata }) => ({ status, title, metadata }),
  TOKEN: ({ name, role, projects, hidePrompts, expiresAt, revokeRevision }) => ({
    name,
    role,
    projects: projects?.map(({ key }) => key) ?? null,
    hidePrompts,
    expiresAt: expiresAt === null ? null : new Date(expiresAt).toISOString(),
    revoked: revokeRevision !== null,
  }),
};

export async function changeDifferences(
  { store, viewer }: Context,
  change: ChangeHeader,
): Promise<Difference[]> {
  const publicFields = PUBLIC_FIELDS[change.kind] as (record: object) => Fields;
  const records = change.records ?? (await recordsOf(store.db, change));
  const [was = {}, is = {}] = await Promise.all(
    records.map(async (record) =>
      record ? publicFields(await masked(store, change, visible(viewer, change, record))) : {},
    ),
  );
  // A new or deleted record's `keepInherited: false` says nothing. A switch's or a setting's false does.
  const own = differences(was, is).filter(
    ({ path, before, after }) => /^\/(enabled|values)/.test(path) || !(isUnset(before) && isUnset(after)),
  );
  if (change.kind !== "BLUEPRINT" || !was.version || !is.version || was.version === is.version) return own;
  return [...own, ...(await versionDifferences(store, viewer, [was.version, is.version] as string[]))];
}

/** What a new version of a blueprint does differently. A hidden prompt is named, and reads as null. */
async function versionDifferences(store: Store, viewer: Viewer, versions: string[]): Promise<Difference[]> {
  const [was, is] = await Promise.all(versions.map((version) => store.definitions.get(store.db, version)));
  if (!was || !is) return [];
  const fieldsOf = ({ name, description, prompt, model, tools, disallowedTools }: Definition): Fields => ({
    name,
    description,
    prompt,
    model,
    tools,
    disallowedTools,
  });
  return differences(fieldsOf(was), fieldsOf(is)).map((difference) =>
    viewer.hidePrompts && difference.path === "/prompt"
      ? { ...difference, before: null, after: null }
      : difference,
  );
}

function visible(viewer: Viewer, { kind }: ChangeHeader, record: object): object {
  if (kind === "BLUEPRINT") {
    return { ...record, problems: visibleFileProblems(viewer, (record as Records["BLUEPRINT"]).problems) };
  }
  if (kind !== "OVERRIDE" && kind !== "PROFILE") return record;
  return { ...record, instructions: visibleInstructions(viewer, record as Records[typeof kind]) };
}

async function masked(store: Store, { kind, revision }: ChangeHeader, record: object): Promise<object> {
  if (kind === "OVERRIDE") return maskOverride(store, record as OverrideRecord, revision);
  if (kind !== "PROFILE") return record;
  const { blueprintKey, values } = record as ProfileRecord;
  return { ...record, values: maskValues(await pastSecrecy(store, blueprintKey, revision), values) };
}

function isUnset(value: unknown): boolean {
  return value === null || value === false || (Array.isArray(value) && value.length === 0);
}
