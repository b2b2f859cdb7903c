import { and, between, desc, eq, sql, type SQL } from "drizzle-orm";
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
  /** Only this actor's commits. */
  actorId?: string | null;
  /** A note is searched only if all of its commit's changes are in these. Left out, every note is. */
  notesOf?: Strand[];
}

const FIRST_WINDOW = 1_000;
/** Keeps each statement short, so that others get the connection in between. */
const LARGEST_WINDOW = 32_000;
const COMMITS_OF_AN_ACTOR = 200;

/** All of a change's keys as one text. */
export const KEYS = sql`concat_ws(' ', project_key, list_key, task_key, blueprint_key, profile_key, snippet_key)`;

/** One commit's author, and its `note` if the caller may read it, as the table `said`. */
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
  return sql`lateral (select actor, actor_id, ${note} as note from ${commits} where commits.revision = ${revision} offset 0) as said`;
}

/** Whether a change with these keys matches. It needs `said`. */
export function hasWords({ search, actor, actorId }: Words, keys: SQL): SQL {
  const inAuthor = and(
    matchesSearch(actor, [sql`said.actor`]),
    actorId == null ? undefined : sql`said.actor_id = ${actorId}`,
  );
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
  const columns = sql`revision, ${KEYS} as keys`;
  let upTo = Math.min(newest, before - 1);
  for (let size = FIRST_WINDOW; ; size = Math.min(size * 4, LARGEST_WINDOW)) {
    const next = await nextRevisions(db, words, [oldest, upTo]);
    const [to] = next;
    if (to === undefined) return;
    const from = Math.max(oldest, Math.min(to - size + 1, next.at(-1) ?? to));
    // An actor's commits that lie far apart are looked at one by one, to skip all that others wrote between them.
    const inWindow =
      to - from < size
        ? matching({ ...search, between: [from, to] }, () => sql`offset 0`, columns)
        : sql`unnest(${sql.param(next)}::bigint[]) as asked(at),
          ${matching(search, (order) => sql`and ${order()} = ${order(sql`asked.at`)} offset 0`, columns)}`;
    // Grouped first, so that a large commit's note is looked up once.
    const { rows } = await db.execute<{ found: number[] | null }>(sql`
      select json_agg(revision order by revision desc) as found
      from (select revision, array_agg(keys) as keys from ${inWindow} group by revision) as written,
      ${saidIn(sql`written.revision`, words)}
      where exists (select from unnest(written.keys) as change(keys) where ${hasWords(words, sql`change.keys`)} offset 0)`);
    yield rows[0]?.found ?? [];
    upTo = from - 1;
  }
}

/** The newest revision in a span, which steps over the gap that a restore leaves. For an actor, their newest few. */
async function nextRevisions(db: Db, { actorId }: Words, [from, to]: [number, number]): Promise<number[]> {
  const found = await db
    .select({ revision: commits.revision })
    .from(commits)
    .where(
      and(between(commits.revision, from, to), actorId == null ? undefined : eq(commits.actorId, actorId)),
    )
    .orderBy(desc(commits.revision))
    .limit(actorId == null ? 1 : COMMITS_OF_AN_ACTOR);
  return found.map(({ revision }) => revision);
}
