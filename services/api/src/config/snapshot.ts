import { getTableColumns, sql, type SQL } from "drizzle-orm";
import type { PgTable } from "drizzle-orm/pg-core";
import { GLOBAL_OVERRIDE_ID, ID_SEPARATOR } from "../core/ids.ts";
import type { Records } from "../core/records.ts";
import { oncePerDb, type Db } from "../store/database.ts";
import * as tables from "../store/tables.ts";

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

const { agentToggles, blueprints, counter, lists, modelReplacements, overrides, profiles, projects, tasks } =
  tables;

/** Builds an id as core/ids.ts does. A null part makes it null. */
export function id(...parts: string[]): SQL {
  return sql.raw(parts.join(` || chr(${ID_SEPARATOR.charCodeAt(0)}) || `));
}

function asRecords(columns: object): SQL {
  const pairs = Object.entries(columns).map(([field, column]) => sql`${sql.raw(`'${field}'`)}, ${column}`);
  return sql`coalesce(json_agg(json_build_object(${sql.join(pairs, sql`, `)})), '[]')`;
}

/** `= any(array(…))` keeps the planner on the primary key, however many scopes it guesses there are. */
function recordsById(table: PgTable, ids: SQL): SQL {
  return sql`(select ${asRecords(getTableColumns(table))} from ${table} where id = any(array(${ids})))`;
}

const snapshotOfScopes = sql<Snapshot>`(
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
  select json_build_object(
    'revision', (select revision from ${counter}),
    'projects', ${recordsById(projects, sql`select project from scopes`)},
    'lists', ${recordsById(lists, sql`select ${id("project", "list")} from scopes`)},
    'tasks', ${recordsById(tasks, sql`select ${id("project", "task")} from scopes`)},
    'overrides', ${recordsById(overrides, sql`select unnest(override_ids) from scopes`)},
    'toggles', ${recordsById(agentToggles, sql`select ${id("project", "blueprint")} from agents`)},
    'profiles', ${recordsById(
      profiles,
      sql`select unnest(array(
        select id from ${profiles} where blueprint_key = blueprint and project_id = project
        union all select id from ${profiles} where blueprint_key = blueprint and project_id is null
      )) from agents`,
    )},
    'replacements', (select ${asRecords(getTableColumns(modelReplacements))} from ${modelReplacements}),
    'blueprints', ${recordsById(blueprints, sql`select blueprint from agents`)}
  )
)`;

const statement = oncePerDb((db) =>
  db
    .select({ snapshot: sql<Snapshot>`snapshot` })
    .from(sql`(select ${snapshotOfScopes} as snapshot) as found`)
    .prepare("reins_snapshot"),
);

/** One prepared statement for any number of scopes: one round trip, and one consistent view. */
export async function readSnapshot(db: Db, scopes: readonly Scope[]): Promise<Snapshot> {
  const distinct = new Set(
    scopes.map(({ project, list, task, blueprint }) => JSON.stringify({ project, list, task, blueprint })),
  );
  const [row] = await statement(db).execute({ scopes: `[${[...distinct].join()}]` });
  if (!row) throw new Error("The snapshot query gave no row.");
  return row.snapshot;
}
