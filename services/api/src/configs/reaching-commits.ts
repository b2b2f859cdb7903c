import { sql, type SQL } from "drizzle-orm";
import type { Kind, RecordScope } from "../log/kind.ts";
import type { Store } from "../log/store.ts";
import { changes, commits, indexed, PROJECT_OR_GLOBAL } from "../log/table.ts";
import { addressesOf, idIn, type PartAddress } from "./parts.ts";

/** The scope, the agent and the snippets that one effective configuration was worked out from. */
export type Footprint = Partial<RecordScope> & { snippetKeys: string[] };

interface ReachingCommits {
  /** The newest at or before the revision. */
  latest: number | null;
  /** The revision just before `latest`. Numbers can have gaps. */
  beforeLatest: number;
  /** The first after the revision. */
  next: number | null;
}

/** The commits on either side of a revision that wrote one of a configuration's records. */
export async function reachingCommits(
  { db, kinds }: Store,
  footprint: Footprint,
  revision: number,
): Promise<ReachingCommits> {
  const { projectId, snippetKeys } = footprint;
  const ofSnippets = snippetKeys
    .flatMap((snippetKey) => addressesOf({ projectId, snippetKey }))
    .filter(({ snippetKey }) => snippetKey != null);
  const stretches = [...addressesOf(footprint), ...ofSnippets].flatMap((address) =>
    kinds.all.flatMap((kind) => stretchesOf(kind, address, footprint)),
  );
  const nearest = (side: "<=" | ">"): SQL =>
    sql.join(
      stretches.map(
        ([where, order]) => sql`(
          select revision from ${changes} where ${where} and ${order()} ${sql.raw(side)} ${order(sql`${revision}::bigint`)}
          order by ${order()} ${sql.raw(side === ">" ? "asc" : "desc")} limit 1)`,
      ),
      sql`, `,
    );
  const { rows } = await db.execute<{ found: ReachingCommits }>(sql`
    with around as materialized (select greatest(${nearest("<=")}) as latest, least(${nearest(">")}) as next)
    select json_build_object(
      'latest', latest, 'next', next,
      'beforeLatest', (select coalesce(max(revision), 0) from ${commits} where revision < latest)
    ) as found from around`);
  return rows[0]?.found ?? { latest: null, beforeLatest: 0, next: null };
}

/** A stretch of one index, and how that index holds a revision. So each takes one step, however long the log is. */
type Stretch = [where: SQL, order: (revision?: SQL) => SQL];

/** The changes to one kind's records in one part. Records that were absent count too. */
function stretchesOf({ name, config }: Kind, address: PartAddress, footprint: Footprint): Stretch[] {
  const id = config?.cacheParts[address.level];
  if (id === undefined) return [];
  if (typeof id === "string")
    return [
      [
        sql`record_id = ${idIn(id, { ...footprint, ...address })} and kind = ${name}`,
        (at = sql`revision`) => at,
      ],
    ];
  const { projectId, blueprintKey } = address;
  const inProject = sql`kind = ${name} and ${PROJECT_OR_GLOBAL} = ${projectId ?? ""}`;
  return blueprintKey == null
    ? [[inProject, (at) => indexed("project", at)]]
    : [[sql`${inProject} and blueprint_key = ${blueprintKey}`, (at) => indexed("blueprint_in_project", at)]];
}
