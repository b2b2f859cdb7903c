import { sql, type SQL } from "drizzle-orm";
import type { Viewer } from "../core/access.ts";
import { unknownRevision } from "../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, ID_SEPARATOR } from "../core/ids.ts";
import type { RecordKind } from "../core/records.ts";
import { prepared } from "../database/database.ts";
import type { Store } from "../log/store.ts";
import { changes, commits } from "../log/table.ts";
import { layersIn, versionsIn, type ScopedLayers } from "./snapshot-layers.ts";
import { id, snapshotFrom, type Scope, type SNAPSHOT_KINDS, type SnapshotRow } from "./snapshot.ts";

/** The layers as they stood at a revision, from the log. The project is the one that had the key then. */
export async function pastLayers(
  store: Store,
  viewer: Viewer,
  scope: Scope,
  revision: number,
): Promise<ScopedLayers> {
  const { project = null, list = null, task = null, blueprint = null } = scope;
  const snapshot = snapshotFrom(await readEntries(store.db, { revision, project, list, task, blueprint }));
  if (snapshot.revision !== revision) throw unknownRevision(revision);
  return layersIn(snapshot, await store.definitions.getAll(store.db, versionsIn(snapshot, [scope])))(
    scope,
    viewer,
  );
}

const AS_OF = sql`(select revision from asked)`;

/** One step down an index, however long the record's history is. */
function recordAt(kind: RecordKind, recordId: SQL): SQL {
  return sql`(
    select after from ${changes}
    where record_id = (${recordId}) collate "C" and kind = ${sql.raw(`'${kind}'`)} and revision <= ${AS_OF}
    order by revision desc limit 1
  )`;
}

/** The records in a relation's column `it`, without those that didn't exist. */
function existing(field: keyof typeof SNAPSHOT_KINDS, relation: SQL): SQL {
  return sql`select json_build_array(${sql.raw(`'${field}'`)}, it) from (${relation}) found where it is not null`;
}

// The ids of one blueprint's profiles in one place share a prefix. Each step of `profile_ids` jumps to the next
// id with that prefix, over all the log's rows for the last one.
const AFTER_SEPARATOR = sql.raw(`chr(${ID_SEPARATOR.charCodeAt(0) + 1})`);

const entriesOfScope = sql`(
  with recursive asked as materialized (
    select ${sql.placeholder("revision")}::bigint as revision, ${sql.placeholder("project")}::text as project,
      ${sql.placeholder("list")}::text as list, ${sql.placeholder("task")}::text as task,
      ${sql.placeholder("blueprint")}::text as blueprint
  ),
  past_project as materialized (
    select after as it from ${changes}
    where kind = 'PROJECT' and project_key = (select project from asked) and revision <= ${AS_OF}
    order by revision desc, after is null limit 1
  ),
  in_project as materialized (select (select it ->> 'id' from past_project) as project, list, task from asked),
  past_task as materialized (select ${recordAt("TASK", id("project", "task"))} as it from in_project),
  scope as materialized (
    select project, task, coalesce(list, (select it ->> 'listKey' from past_task)) as list from in_project
  ),
  past_overrides as materialized (
    select ${recordAt("OVERRIDE", sql`override_id`)} as it from scope, unnest(array[
      ${GLOBAL_OVERRIDE_ID}::text, ${id("'PROJECT'", "project")},
      ${id("'LIST'", "project", "list")}, ${id("'TASK'", "project", "task")}
    ]) as override_id
  ),
  agents as materialized (
    select distinct coalesce(blueprint, it ->> 'agentBlueprint') as blueprint from asked, past_overrides
  ),
  profile_ids(last_id, end_id) as (
    select (${id("place", "blueprint", "''")}) collate "C", (${id("place", "blueprint")} || ${AFTER_SEPARATOR}) collate "C"
    from agents, scope, unnest(array['', project]) as place
    union all
    select (select min(record_id) from ${changes} where record_id > last_id and record_id < end_id), end_id
    from profile_ids where last_id is not null
  )
  select json_build_array('revision', revision) as entry from asked
  where revision = 0 or exists (select from ${commits} where revision = ${AS_OF})
  union all ${existing("projects", sql`select it from past_project`)}
  union all ${existing("lists", sql`select ${recordAt("LIST", id("project", "list"))} as it from scope offset 0`)}
  union all ${existing("tasks", sql`select it from past_task`)}
  union all ${existing("overrides", sql`select it from past_overrides`)}
  union all ${existing("toggles", sql`select ${recordAt("AGENT_TOGGLE", id("project", "blueprint"))} as it from scope, agents offset 0`)}
  union all ${existing("profiles", sql`select ${recordAt("PROFILE", sql`last_id`)} as it from profile_ids offset 0`)}
  union all ${existing("blueprints", sql`select ${recordAt("BLUEPRINT", sql`blueprint`)} as it from agents offset 0`)}
  union all ${existing(
    "replacements",
    sql`
      select distinct on (record_id) after as it from ${changes}
      where kind = 'MODEL_REPLACEMENT' and revision <= ${AS_OF} order by record_id, revision desc`,
  )}
)`;

const readEntries = prepared(
  (db) => db.select({ entry: sql<SnapshotRow["entry"]>`entry` }).from(sql`${entriesOfScope} as past`),
  "reins_past_snapshot",
);
