import { hasSecrets } from "@reins/settings";
import { and, eq, sql } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { prepared } from "../../database/prepared.ts";
import type { Store } from "../../log/store.ts";
import { changes, counter, definitions, indexed } from "../../log/table.ts";
import { sealingProgress } from "./table.ts";

export type Progress = Omit<typeof sealingProgress.$inferSelect, "single">;

const NOT_BEGUN: Progress = { noticed: 0, blueprintKeys: [], revision: 0, position: -1 };

const readProgress = prepared((db) =>
  db
    .select({
      stored: sealingProgress,
      lastBlueprintChange: sql`(
        select revision from ${changes} where kind = 'BLUEPRINT' order by ${indexed("kind")} desc limit 1
      )`.mapWith(Number),
    })
    .from(counter)
    .leftJoin(sealingProgress, sql`true`),
);

/** What is left to search, with all that blueprints have made secret by now. Null when nothing is. */
export async function workLeft(store: Store): Promise<Progress | null> {
  const [row] = await readProgress(store.db, {});
  let progress: Progress = row?.stored ?? NOT_BEGUN;
  const noticed = row?.lastBlueprintChange ?? 0;
  if (noticed > progress.noticed) {
    const next = { ...progress, noticed };
    for (const { key, since } of await newlySecret(store, progress.noticed, noticed)) {
      if (next.blueprintKeys.length === 0 || since <= next.revision)
        Object.assign(next, { revision: since, position: -1 });
      next.blueprintKeys = [...new Set([...next.blueprintKeys, key])];
    }
    if (!(await advance(store.db, progress, next))) return null;
    progress = next;
  }
  return progress.blueprintKeys.length > 0 ? progress : null;
}

/** False if another server has moved on from `from` first. */
export async function advance(db: Db, from: Progress, to: Progress): Promise<boolean> {
  const { single, noticed, revision, position } = sealingProgress;
  const isUnmoved = and(eq(noticed, from.noticed), eq(revision, from.revision), eq(position, from.position));
  const saved = await db
    .insert(sealingProgress)
    .values(to)
    .onConflictDoUpdate({ target: single, set: to, setWhere: isUnmoved })
    .returning({ single });
  return saved.length > 0;
}

/**
 * The blueprints that got a version with secrets between two revisions, each with the revision that it dates from.
 * Most new versions leave the schema as it was, and so can't have made anything secret.
 */
async function newlySecret(
  store: Store,
  after: number,
  upTo: number,
): Promise<{ key: string; since: number }[]> {
  const { rows } = await store.db.execute<{ key: string; version: string; since: number }>(sql`
    select distinct made.key, made.version,
      (select min(revision) from ${definitions} where key = made.key)::float8 as since
    from (
      select before ->> 'version' as former_version, after ->> 'version' as new_version from ${changes}
      where kind = 'BLUEPRINT' and ${indexed("kind")} > ${after} and ${indexed("kind")} <= ${upTo}
    ) logged
    join ${definitions} made on made.version = new_version and made.settings_schema is not null
    left join ${definitions} former on former.version = former_version
    where new_version is distinct from former_version and exists (
      select from ${definitions} other
      where other.key = made.key and other.revision >= coalesce(former.revision, 0)
        and other.settings_schema::text is distinct from made.settings_schema::text)`);
  const found = [];
  for (const row of rows) {
    const definition = await store.definitions.get(store.db, row.version);
    if (hasSecrets(definition?.settingsSchema ?? null)) found.push(row);
  }
  return found;
}
