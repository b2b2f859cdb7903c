import { sql, type SQL } from "drizzle-orm";
import type { AnyRecord, RecordKind } from "../core/records.ts";
import { preparedByShape } from "../database/prepared.ts";
import type { Kind } from "../log/kind.ts";
import type { Kinds } from "../log/kinds.ts";
import type { RecordReader } from "../log/record-reader.ts";
import { visitParts, type PartSource, type Scope } from "./layers.ts";
import { EMPTY_PART, idPieces, partKey, splitIntoParts, type Part, type PartLevel } from "./parts.ts";

/** How a statement finds records in one place: the tables, or the log. */
export interface RecordSql {
  /** Tells its statement from the others. */
  name: string;
  /** A select of the revision that is read. It gives no row if there is no such revision. */
  revision: SQL;
  projectId(project: Kind, key: SQL): SQL;
  field(kind: Kind, id: SQL, field: string): SQL;
  /** A select of the ids of a kind's records in one part, which start with a prefix unless that is null. */
  idsIn(kind: Kind, part: Record<"projectId" | "blueprintKey", SQL | null>, prefix: SQL | null): SQL;
  /** A select of each record that has one of these ids, as JSON in a column `record`. */
  records(kind: Kind, ids: SQL): SQL;
  toRecord(kind: Kind, json: object): AnyRecord;
}

/** Parts as of one revision, by `partKey`. */
export interface ReadParts {
  revision: number;
  parts: Map<string, Part>;
}

/** A record, or the revision. Each is a row, so that a budget can end the statement part-way. */
type Entry = [kind: RecordKind, json: object] | [kind: null, revision: number];

const selectEntries = preparedByShape<{ entry: Entry }[]>();

/** One prepared statement for any number of scopes: one round trip, and one consistent view. */
export async function readParts(
  records: Pick<RecordReader, "kinds" | "db">,
  from: RecordSql,
  scopes: readonly Scope[],
  values: Record<string, unknown> = {},
): Promise<ReadParts> {
  const distinct = new Set(
    scopes.map(({ project, projectId, list, task, blueprint, snippets }) =>
      JSON.stringify({ project, projectId, list, task, blueprint, snippets }),
    ),
  );
  const found = await readEntries(records, from, () => entriesOfScopes(records.kinds, from), {
    ...values,
    scopes: `[${[...distinct].join()}]`,
  });
  return partsOfScopes(found, scopes);
}

/** All that these scopes need, and no more. A part that wasn't found is empty. */
export function partsOfScopes({ revision, parts: found }: ReadParts, scopes: readonly Scope[]): ReadParts {
  const parts = new Map<string, Part>();
  for (const scope of scopes) {
    visitParts(scope, (address) => {
      const key = partKey(address);
      const part = found.get(key) ?? EMPTY_PART;
      parts.set(key, part);
      return part;
    });
  }
  return { revision, parts };
}

/** Runs a select of entries, under the name in `from`. Parts that have no records are left out. */
export async function readEntries(
  { kinds, db }: Pick<RecordReader, "kinds" | "db">,
  from: RecordSql,
  entries: () => SQL,
  values: Record<string, unknown>,
): Promise<ReadParts> {
  const rows = await selectEntries(
    db,
    from.name,
    (on) => on.select({ entry: sql<Entry>`entry` }).from(sql`(${entries()}) as found`),
    values,
    true,
  );
  let revision = NaN;
  const records: Record<string, AnyRecord[]> = {};
  for (const { entry } of rows) {
    if (entry[0] === null) revision = entry[1];
    else (records[entry[0]] ??= []).push(from.toRecord(kinds.get(entry[0]), entry[1]));
  }
  return { revision, parts: splitIntoParts(kinds, records) };
}

/** A select of entries: the revision, and the records of some kinds that have these ids. */
export function entriesOfKinds(from: RecordSql, kinds: Kind[], ids: (kind: Kind) => SQL): SQL {
  const entries = kinds.map(
    (kind) => sql`
      union all select json_build_array(${literal(kind.name)}, record)
      from (${from.records(kind, ids(kind))}) records`,
  );
  return sql`select json_build_array(null, revision) as entry from (${from.revision}) newest ${sql.join(entries)}`;
}

/** A source that keeps all that it has read, for one write or one request. */
export function keeping(read: (scopes: Scope[]) => Promise<ReadParts>): PartSource {
  const kept = new Map<string, Part>();
  let revision = NaN;
  return {
    revision: () => revision,
    get: (key) => kept.get(key),
    async read(scopes) {
      const found = await read(scopes);
      revision = found.revision;
      for (const [key, part] of found.parts) if (!kept.has(key)) kept.set(key, part);
    },
  };
}

/** For the server's own constants, never for a caller's text. */
export function literal(text: string): SQL {
  return sql`${text}`.inlineParams();
}

/** A null variable makes the id null, which finds nothing. */
export function idSql(pattern: string): SQL {
  const pieces = idPieces(pattern, (variable) => sql.raw(`asked.${variable}`));
  return sql`(${sql.join(
    pieces.map((piece) => (typeof piece === "string" ? literal(piece) : piece)),
    sql` || `,
  )})::text collate "C"`;
}

/** A select of the ids that a kind's records can have in the parts that are asked for. */
function idsOf(kind: Kind, from: RecordSql): SQL {
  const selects = Object.entries(kind.config?.cacheParts ?? {}).map(([level, id]) => {
    const asked = sql.raw(ASKED_FOR[level as PartLevel]);
    if (typeof id === "string") return sql`select ${idSql(id)} from ${asked} asked`;
    const part = {
      projectId: level === "project" || level === "projectAgent" ? sql`asked.project` : null,
      blueprintKey: level === "agent" || level === "projectAgent" ? sql`asked.blueprint` : null,
    };
    const ids = from.idsIn(kind, part, id.prefix === "" ? null : idSql(id.prefix));
    return sql`select unnest(array(${ids})) from ${asked} asked`;
  });
  return sql.join(selects, sql` union all `);
}

const ASKED_FOR: Record<PartLevel, string> = {
  global: "(select)",
  projectKey: "scopes",
  project: "(select distinct project from scopes)",
  list: "scopes",
  task: "scopes",
  agent: "(select distinct blueprint from agents)",
  projectAgent: "agents",
  snippet: "(select distinct unnest(snippets) as snippet from in_project)",
  projectSnippet: "(select distinct project, unnest(snippets) as snippet from in_project)",
};

/** Follows a project's key to its id, a task to its list, and the overrides to the agents that they choose. */
function entriesOfScopes(kinds: Kinds, from: RecordSql): SQL {
  const project = kinds.get<RecordKind>("PROJECT");
  const task = kinds.get<RecordKind>("TASK");
  const override = kinds.get<RecordKind>("OVERRIDE");
  const idsIn = (kind: Kind): SQL =>
    sql.join((Object.values(kind.config?.cacheParts ?? {}) as string[]).map(idSql), sql`, `);
  const inConfigs = kinds.all.filter(({ config }) => config);
  return sql`
    with in_project as materialized (
      select coalesce("projectId", ${from.projectId(project, sql`sent.project`)}) as project,
        list, task, blueprint, snippets
      from json_to_recordset(${sql.placeholder("scopes")})
        as sent(project text, "projectId" text, list text, task text, blueprint text, snippets text[])
    ),
    scopes as materialized (
      select project, task, blueprint, coalesce(list, ${from.field(task, idsIn(task), "listKey")}) as list
      from in_project asked
    ),
    agents as materialized (
      select distinct project, unnest(
        case when blueprint is not null then array[blueprint]
        else array(
          select ${from.field(override, sql`override_id`, "agentBlueprint")}
          from unnest(array[${idsIn(override)}]) as override_id
        ) end
      ) as blueprint
      from scopes asked
    )
    ${entriesOfKinds(from, inConfigs, (kind) => idsOf(kind, from))}`;
}
