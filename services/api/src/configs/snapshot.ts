import { getTableColumns, sql, type SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { GLOBAL_OVERRIDE_ID, ID_SEPARATOR } from "../core/ids.ts";
import type { Records } from "../core/records.ts";
import { prepared, type Db } from "../database/database.ts";
import { counter } from "../log/table.ts";
import { blueprints } from "../modules/blueprints/table.ts";
import { modelReplacements } from "../modules/models/table.ts";
import { overrides } from "../modules/overrides/table.ts";
import { profiles } from "../modules/profiles/table.ts";
import { lists, projects, tasks } from "../modules/scopes/table.ts";
import { agentToggles } from "../modules/switches/table.ts";

/** The part of a request that decides which records it needs. */
export interface Scope {
  project?: string | null;
  list?: string | null;
  task?: string | null;
  blueprint?: string | null;
  blueprintVersion?: string | null;
}

export const SNAPSHOT_KINDS = {
  projects: "PROJECT",
  lists: "LIST",
  tasks: "TASK",
  overrides: "OVERRIDE",
  blueprints: "BLUEPRINT",
  profiles: "PROFILE",
  toggles: "AGENT_TOGGLE",
  replacements: "MODEL_REPLACEMENT",
} as const;

/** Every record that some scopes can need, all as of one revision. */
export type Snapshot = { revision: number } & {
  [Field in keyof typeof SNAPSHOT_KINDS]: Records[(typeof SNAPSHOT_KINDS)[Field]][];
};

/** Builds an id as core/ids.ts does. A null part makes it null. */
export function id(...parts: string[]): SQL {
  return sql.raw(parts.join(` || chr(${ID_SEPARATOR.charCodeAt(0)}) || `));
}

/** One record and its field in the snapshot. Each is a row, so that a budget can end the statement part-way. */
export type SnapshotRow = { entry: [keyof typeof SNAPSHOT_KINDS, object] | ["revision", number] };

export function emptySnapshot(revision: number): Snapshot {
  return {
    revision,
    projects: [],
    lists: [],
    tasks: [],
    overrides: [],
    blueprints: [],
    profiles: [],
    toggles: [],
    replacements: [],
  };
}

export function snapshotFrom(rows: SnapshotRow[]): Snapshot {
  const snapshot = emptySnapshot(NaN);
  for (const { entry } of rows) {
    if (entry[0] === "revision") snapshot.revision = entry[1];
    else (snapshot[entry[0]] as object[]).push(entry[1]);
  }
  return snapshot;
}

function allOf(field: keyof typeof SNAPSHOT_KINDS, table: PgTable): SQL {
  const pairs = Object.entries(getTableColumns(table)).map(
    ([name, column]) => sql`${sql.raw(`'${name}'`)}, ${column}`,
  );
  return sql`select json_build_array(${sql.raw(`'${field}'`)}, json_build_object(${sql.join(pairs, sql`, `)})) from ${table}`;
}

/** `= any(array(…))` keeps the planner on the primary key, however many scopes it guesses there are. */
function byId(field: keyof typeof SNAPSHOT_KINDS, table: PgTable, ids: SQL): SQL {
  return sql`${allOf(field, table)} where id = any(array(${ids}))`;
}

const entriesOfScopes = sql`(
  with in_project as materialized (
    select asked.*, (select id from ${projects} where key = asked.project) as project_id
    from json_to_recordset(${sql.placeholder("scopes")}) as asked(project text, list text, task text, blueprint text)
  ),
  in_list as materialized (
    select project_id as project, task, blueprint,
      coalesce(list, (select list_key from ${tasks} where id = ${id("in_project.project_id", "task")})) as list
    from in_project
  ),
  scopes as materialized (
    select *, array[
      ${GLOBAL_OVERRIDE_ID}::text, ${id("'PROJECT'", "project")},
      ${id("'LIST'", "project", "list")}, ${id("'TASK'", "project", "task")}
    ] as override_ids
    from in_list
  ),
  agents as materialized (
    select distinct project, unnest(
      case when blueprint is not null then array[blueprint]
      else array(select agent_blueprint from ${overrides} where id = any(override_ids)) end
    ) as blueprint
    from scopes
  )
  select json_build_array('revision', revision) as entry from ${counter}
  union all ${byId("projects", projects, sql`select project from scopes`)}
  union all ${byId("lists", lists, sql`select ${id("project", "list")} from scopes`)}
  union all ${byId("tasks", tasks, sql`select ${id("project", "task")} from scopes`)}
  union all ${byId("overrides", overrides, sql`select unnest(override_ids) from scopes`)}
  union all ${byId("toggles", agentToggles, sql`select ${id("project", "blueprint")} from agents`)}
  union all ${byId(
    "profiles",
    profiles,
    sql`select unnest(array(
      select id from ${profiles} where blueprint_key = blueprint and project_id = project
      union all select id from ${profiles} where blueprint_key = blueprint and project_id is null
    )) from agents`,
  )}
  union all ${allOf("replacements", modelReplacements)}
  union all ${byId("blueprints", blueprints, sql`select blueprint from agents`)}
)`;

const readEntries = prepared(
  (db) => db.select({ entry: sql<SnapshotRow["entry"]>`entry` }).from(sql`${entriesOfScopes} as found`),
  "reins_snapshot",
);

/** One prepared statement for any number of scopes: one round trip, and one consistent view. */
export async function readSnapshot(db: Db, scopes: readonly Scope[]): Promise<Snapshot> {
  const distinct = new Set(
    scopes.map(({ project, list, task, blueprint }) => JSON.stringify({ project, list, task, blueprint })),
  );
  return snapshotFrom(await readEntries(db, { scopes: `[${[...distinct].join()}]` }));
}
