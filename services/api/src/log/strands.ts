import { and, sql, type SQL } from "drizzle-orm";
import type { RecordKind } from "../core/records.ts";
import { CHANGE_IS_NOT_ERASED } from "./erasing.ts";
import {
  changes,
  CONFIGURES_LIST,
  indexed,
  LIST_LEFT,
  MOVES_TASK,
  PROJECT_OR_GLOBAL,
  type SearchIndex,
} from "./table.ts";

// A search is a few strands, and a strand is one stretch of one index, in the order of the log. So a page
// reads the end of each strand, however long the log is and however rare the changes that are looked for.

export interface Strand {
  kind: RecordKind;
  /** Null for what is global. Left out, in all of a search's strands, for any project. */
  projectId?: string | null;
}

/** One record's changes from one revision to another, both included. */
export interface RecordSpan {
  kind: RecordKind;
  recordId: string;
  from: number;
  to: number;
}

export interface StrandSearch {
  strands: Strand[];
  list?: string | null;
  task?: string | null;
  blueprint?: string | null;
  profile?: string | null;
  snippet?: string | null;
  /** These match too, whatever the strands and keys are. None may overlap another, or a strand. */
  spans?: RecordSpan[];
  /** Of a list's changes, only those of its settings, and of a task's, only those of its list. */
  configOnly?: boolean;
  /** Only commits from the first revision to the second, both included. */
  between?: [from: number, to: number];
}

/** Spells the column `revision`, or a value to compare it with, as the index that is read holds it. */
export type Order = (revision?: SQL) => SQL;

/** The narrowest index for each stretch to read, and what picks the stretch beyond the strand. */
function stretchesOf(
  { list, task, blueprint, profile, snippet }: StrandSearch,
  byProject: boolean,
): [SearchIndex, SQL?][] {
  if (list != null) {
    return [
      [task == null ? "list" : "task", sql`list_key = ${list}`],
      ["list_left", sql`${LIST_LEFT} = ${list}`],
    ];
  }
  if (task != null) return [["task"]];
  if (snippet != null) return [["snippet"]];
  if (blueprint != null) return [[byProject ? "blueprint_in_project" : "blueprint"]];
  return [[byProject ? "project" : profile == null ? "kind" : "profile"]];
}

/** A board may rename its lists all day, so their settings have indexes of their own. One task's changes are few. */
function configStretchesOf(search: StrandSearch, byProject: boolean): [SearchIndex, SQL?][] {
  const notOfBoard = sql`strand_kind <> 'LIST' and (strand_kind <> 'TASK' or ${MOVES_TASK})`;
  const inList = search.list == null ? undefined : sql`list_key = ${search.list}`;
  return [
    ...stretchesOf(search, byProject).map(([index, stretch]): [SearchIndex, SQL?] => [
      index,
      and(stretch, notOfBoard),
    ]),
    [
      byProject ? "list_config_in_project" : "list_config",
      and(sql`strand_kind = 'LIST'`, CONFIGURES_LIST, inList),
    ],
  ];
}

function isBetween(order: Order, [from, to]: [number, number]): SQL {
  return sql`${order()} between ${order(sql`${from}::bigint`)} and ${order(sql`${to}::bigint`)}`;
}

/** The matching changes, as the table `matching`. `rest` narrows, orders and limits each strand. */
export function matching(
  search: StrandSearch,
  rest: (order: Order) => SQL,
  columns = sql`revision, position`,
): SQL {
  const { strands, list, task, blueprint, profile, snippet, spans = [], between } = search;
  const scan = (where: SQL | undefined, order: Order): SQL =>
    sql`(select ${columns} from ${changes} where ${and(where, between && isBetween(order, between), CHANGE_IS_NOT_ERASED)} ${rest(order)})`;

  const byProject = strands.some(({ projectId }) => projectId !== undefined);
  const inStrand = and(
    sql`kind = strand_kind`,
    byProject ? sql`${PROJECT_OR_GLOBAL} = strand_project` : undefined,
  );
  const filter = and(
    inStrand,
    task == null ? undefined : sql`task_key = ${task}`,
    blueprint == null ? undefined : sql`blueprint_key = ${blueprint}`,
    profile == null ? undefined : sql`profile_key = ${profile}`,
    snippet == null ? undefined : sql`snippet_key = ${snippet}`,
  );
  const scans = (search.configOnly ? configStretchesOf : stretchesOf)(search, byProject).map(
    ([index, stretch]) => scan(and(filter, stretch), (revision) => indexed(index, revision)),
  );
  if ((list ?? task ?? blueprint) != null && strands.some(({ kind }) => kind === "RUN")) {
    const place = {
      listKey: list ?? undefined,
      taskKey: task ?? undefined,
      blueprintKey: blueprint ?? undefined,
    };
    const hasPlace = sql`scopes is not null and scopes @> ${JSON.stringify([place])}::jsonb`;
    scans.push(scan(and(inStrand, hasPlace), (revision) => indexed("scopes", revision)));
  }
  const inStrands = sql`${strandRows(strands)}, lateral (${sql.join(scans, sql` union all `)}) as matching`;
  if (spans.length === 0) return inStrands;

  const inSpan = sql`record_id = span."recordId" and changes.kind = span.kind and revision between span."from" and span."to"`;
  return sql`lateral (
    select matching.* from ${inStrands}
    union all
    select matching.*
    from json_to_recordset(${JSON.stringify(spans)}) as span(kind text, "recordId" text, "from" bigint, "to" bigint),
    lateral ${scan(inSpan, (revision = sql`revision`) => revision)} as matching
  ) as matching`;
}

/** The table `strand`, whose project is empty for what is global. */
export function strandRows(strands: Strand[]): SQL {
  return sql`unnest(
    ${sql.param(strands.map(({ kind }) => kind))}::text[],
    ${sql.param(strands.map(({ projectId }) => projectId ?? ""))}::text[]
  ) as strand(strand_kind, strand_project)`;
}
