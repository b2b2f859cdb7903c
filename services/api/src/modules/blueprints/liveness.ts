import { and, desc, eq, gt, inArray, sql, type SQL } from "drizzle-orm";
import type { Blueprint, Definition } from "../../core/definition.ts";
import { isAnyOf, secondsFromNow } from "../../database/bulk.ts";
import type { Db, ReadDb } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import { blueprints, heartbeats } from "./table.ts";

export const DEFAULT_TTL_SECONDS = 60;

const NOW = sql`statement_timestamp()`;
const isAlive = gt(heartbeats.aliveUntil, NOW);

function beat(seconds: number): { ttlSeconds: number; lastSeenAt: SQL; aliveUntil: SQL } {
  return { ttlSeconds: seconds, lastSeenAt: NOW, aliveUntil: secondsFromNow(seconds) };
}

/** A registration counts as a heartbeat. A version's first one, or `promote`, puts it ahead of the others. */
export async function announceVersion(tx: Db, { key, version }: Definition, promote: boolean): Promise<void> {
  const precedence = sql`(select coalesce(max(precedence), 0) + 1 from ${heartbeats} where blueprint_key = ${key})`;
  await tx
    .insert(heartbeats)
    .values({ version, blueprintKey: key, precedence, ...beat(DEFAULT_TTL_SECONDS) })
    .onConflictDoUpdate({
      target: heartbeats.version,
      set: { ...beat(DEFAULT_TTL_SECONDS), ...(promote && { precedence }) },
    });
}

/** Whether the version is the newest one alive once it has been announced. */
export async function willBeNewest(
  db: ReadDb,
  { key, version }: Definition,
  promote: boolean,
): Promise<boolean> {
  if (promote) return true;
  const known = db
    .select({ precedence: heartbeats.precedence })
    .from(heartbeats)
    .where(eq(heartbeats.version, version));
  const ahead = and(eq(heartbeats.blueprintKey, key), isAlive, gt(heartbeats.precedence, known));
  return (await db.$count(heartbeats, ahead)) === 0;
}

/** False when no worker has registered that version. */
export async function recordHeartbeat(
  db: Db,
  key: string,
  version: string,
  seconds: number,
): Promise<boolean> {
  const where = and(eq(heartbeats.version, version), eq(heartbeats.blueprintKey, key));
  return (await db.update(heartbeats).set(beat(seconds)).where(where).returning()).length > 0;
}

/** By blueprint key. One with no version alive is left out. */
export async function newestAliveVersions(db: ReadDb, keys: readonly string[]): Promise<Map<string, string>> {
  const rows = await db
    .selectDistinctOn([heartbeats.blueprintKey])
    .from(heartbeats)
    .where(and(isAnyOf(heartbeats.blueprintKey, keys), isAlive))
    .orderBy(heartbeats.blueprintKey, desc(heartbeats.precedence));
  return new Map(rows.map((row) => [row.blueprintKey, row.version]));
}

/** The keys of the code agents whose record no longer agrees with their heartbeats. */
export async function outOfStep(db: Db, key?: string): Promise<string[]> {
  const newest = sql`(select version from ${heartbeats} where blueprint_key = ${blueprints.id} and ${isAlive} order by precedence desc limit 1)`;
  const recorded = sql`case when ${blueprints.status} = 'ONLINE' then ${blueprints.version} end`;
  const rows = await db
    .select({ id: blueprints.id })
    .from(blueprints)
    .where(
      and(
        eq(blueprints.origin, "WORKER"),
        key === undefined ? undefined : eq(blueprints.id, key),
        sql`${newest} is distinct from ${recorded}`,
      ),
    );
  return rows.map((row) => row.id);
}

/**
 * No heartbeat arrives while every server is down. Without a fresh term for the current versions, an old
 * worker that gets through first would roll everybody back.
 */
export async function excuseDowntime(db: Db): Promise<void> {
  const current = db
    .select({ version: blueprints.version })
    .from(blueprints)
    .where(and(eq(blueprints.origin, "WORKER"), eq(blueprints.status, "ONLINE")));
  await db
    .update(heartbeats)
    .set({ aliveUntil: secondsFromNow(heartbeats.ttlSeconds) })
    .where(inArray(heartbeats.version, current));
}

const findHeartbeats = batched(
  (db, keys: string[]) =>
    db
      .select({
        key: heartbeats.blueprintKey,
        versions: sql<{ version: string; lastSeenAt: string; alive: boolean }[]>`
          json_agg(json_build_object('version', version, 'lastSeenAt', last_seen_at, 'alive', ${isAlive}) order by last_seen_at desc)`,
      })
      .from(heartbeats)
      .where(isAnyOf(heartbeats.blueprintKey, keys))
      .groupBy(heartbeats.blueprintKey),
  (row) => row.key,
);

/** Of the blueprint as a whole at its current version, and of just that version at any other. */
export async function presenceOf(
  { store, past }: Context,
  blueprint: Blueprint,
): Promise<{ online: boolean; lastSeenAt: Date | null }> {
  if (blueprint.origin !== "WORKER")
    return { online: blueprint.isCurrent && blueprint.status === "ONLINE", lastSeenAt: null };
  const all = (await findHeartbeats(store.db, blueprint.key))?.versions ?? [];
  const beats = all.filter(({ version }) => blueprint.isCurrent || version === blueprint.version);
  return {
    online: past ? blueprint.status === "ONLINE" : beats.some(({ alive }) => alive),
    lastSeenAt: beats[0] ? new Date(beats[0].lastSeenAt) : null,
  };
}
