import { differences, type Difference } from "../../core/differences.ts";
import type { RecordKind, Records } from "../../core/records.ts";
import type { ChangeHeader } from "../../store/log-read.ts";
import type { Context } from "../context.ts";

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
  OVERRIDE: ({ agentBlueprint, agentProfile, model, instructions, keepInherited }) => ({
    agent: agentBlueprint === null ? null : { blueprintKey: agentBlueprint, profileKey: agentProfile },
    model,
    instructions,
    keepInherited,
  }),
  AGENT_TOGGLE: ({ enabled }) => ({ enabled }),
};

export async function changeDifferences({ store }: Context, change: ChangeHeader): Promise<Difference[]> {
  const records = await store.load.changeRecords(change.revision, change.position);
  const publicFields = PUBLIC_FIELDS[change.kind] as (record: object) => Fields;
  const fields = (record: object | null | undefined): Fields => (record ? publicFields(record) : {});
  const all = differences(fields(records?.before), fields(records?.after));
  // A new or deleted record's `keepInherited: false` says nothing, while a switch's `enabled: false` does.
  return all.filter(({ path, before, after }) => path === "/enabled" || !(isUnset(before) && isUnset(after)));
}

function isUnset(value: unknown): boolean {
  return value === null || value === false || (Array.isArray(value) && value.length === 0);
}
