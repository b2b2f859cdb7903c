import { sql, type SQL } from "drizzle-orm";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../core/ids.ts";
import type { OverrideScope, RecordKind } from "../core/records.ts";
import type { Db } from "../database/database.ts";
import { changes, commits, indexed, PROJECT_OR_GLOBAL } from "../log/table.ts";

/** What one effective configuration was worked out from. Records that were absent count too. */
export interface Footprint {
  projectId: string | null;
  listKey: string | null;
  taskKey: string | null;
  blueprintKey: string | null;
}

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
  db: Db,
  footprint: Footprint,
  revision: number,
): Promise<ReachingCommits> {
  const stretches = stretchesOf(footprint);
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

function stretchesOf({ projectId, listKey, taskKey, blueprintKey }: Footprint): Stretch[] {
  const inProject = (key: string | null): string | null => projectId && key && idInProject(projectId, key);
  const record = (kind: RecordKind, id: string | null): Stretch[] =>
    id === null ? [] : [[sql`record_id = ${id} and kind = ${kind}`, (at = sql`revision`) => at]];
  const scope = (kind: OverrideScope & RecordKind, id: string | null): Stretch[] => [
    ...record(kind, id),
    ...record("OVERRIDE", id && overrideId(kind, id)),
  ];
  const profilePlaces = blueprintKey === null ? [] : [...new Set(["", projectId ?? ""])];
  return [
    ...record("OVERRIDE", GLOBAL_OVERRIDE_ID),
    ...scope("PROJECT", projectId),
    ...scope("LIST", inProject(listKey)),
    ...scope("TASK", inProject(taskKey)),
    ...record("BLUEPRINT", blueprintKey),
    ...record("AGENT_TOGGLE", inProject(blueprintKey)),
    ...profilePlaces.map((place): Stretch => [
      sql`kind = 'PROFILE' and blueprint_key = ${blueprintKey} and ${PROJECT_OR_GLOBAL} = ${place}`,
      (at) => indexed("blueprint_in_project", at),
    ]),
    [sql`kind = 'MODEL_REPLACEMENT'`, (at) => indexed("kind", at)],
  ];
}
