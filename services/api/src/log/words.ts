import { and, sql, type SQL } from "drizzle-orm";
import type { Db } from "../database/database.ts";
import { matchesSearch } from "../database/reading/search.ts";
import { matching, strandRows, type Strand, type StrandSearch } from "./strands.ts";
import { changes, commits, PROJECT_OR_GLOBAL } from "./table.ts";

// No index holds words, so a search for them reads its strands backwards, a window of revisions at a time.

export interface Words {
  /** Each word must be in the change's keys, or in its commit's author or note. */
  search?: string | null;
  /** Each word must be in the author's name. */
  actor?: string | null;
  /** A note is searched only if all of its commit's changes are in these. Left out, every note is. */
  notesOf?: Strand[];
}

const FIRST_WINDOW = 1_000;
/** Keeps each statement short, so that others get the connection in between. */
const LARGEST_WINDOW = 32_000;

/** All of a change's keys as one text. */
export const KEYS = sql`concat_ws(' ', project_key, list_key, task_key, blueprint_key, profile_key, snippet_key)`;

/** One commit's `actor`, and its `note` if the caller may read it, as the table `said`. */
export function saidIn(revision: SQL, { notesOf }: Words): SQL {
  const byProject = notesOf?.some(({ projectId }) => projectId !== undefined);
  const hadErasedChanges = sql`or change_count > (select count(*) from ${changes} where changes.revision = commits.revision)`;
  const hasOtherChanges =
    notesOf &&
    sql`exists (
      select from ${changes} where changes.revision = commits.revision
      and (kind, ${byProject ? PROJECT_OR_GLOBAL : sql`''`})
        not in (select strand_kind, strand_project from ${strandRows(notesOf)})
      offset 0) ${byProject ? hadErasedChanges : undefined}`;
  const note = hasOtherChanges
    ? sql`case when note is null or ${hasOtherChanges} then null else note end`
    : sql`note`;
  return sql`lateral (select actor, ${note} as note from ${commits} where commits.revision = ${revision} offset 0) as said`;
}

/** Whether a change with these keys matches. It needs `said`. */
export function hasWords({ search, actor }: Words, keys: SQL): SQL {
  const inAuthor = matchesSearch(actor, [sql`said.actor`]);
  return and(inAuthor, matchesSearch(search, [sql`said.actor`, sql`said.note`, keys])) ?? sql`true`;
}

/** The revisions before this one that have a matching change, newest first, a window at a time. */
export async function* revisionsWith(
  db: Db,
  search: StrandSearch,
  words: Words,
  before: number,
): AsyncGenerator<number[]> {
  const [oldest, newest] = search.between ?? [0, before];
  let to = await revisionUpTo(db, Math.min(newest, before - 1));
  for (let size = FIRST_WINDOW; to !== null && to >= oldest; size = Math.min(size * 4, LARGEST_WINDOW)) {
    const from = Math.max(oldest, to - size + 1);
    const inWindow = matching(
      { ...search, between: [from, to] },
      () => sql`offset 0`,
      sql`revision, ${KEYS} as keys`,
    );
    // Grouped first, so that a large commit's note is looked up once.
    const { rows } = await db.execute<{ found: number[] | null }>(sql`
      select json_agg(revision order by revision desc) as found
      from (select revision, array_agg(keys) as keys from ${inWindow} group by revision) as written,
      ${saidIn(sql`written.revision`, words)}
      where exists (select from unnest(written.keys) as change(keys) where ${hasWords(words, sql`change.keys`)} offset 0)`);
    yield rows[0]?.found ?? [];
    to = await revisionUpTo(db, from - 1);
  }
}

/** Steps over the gap that a restore leaves. */
async function revisionUpTo(db: Db, revision: number): Promise<number | null> {
  const { rows } = await db.execute<{ found: number | null }>(
    sql`select to_json(max(revision)) as found from ${commits} where revision <= ${revision}::bigint`,
  );
  return rows[0]?.found ?? null;
}
