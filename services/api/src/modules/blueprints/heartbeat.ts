import type { Blueprint } from "../../core/definition.ts";
import { blueprintNotFound, versionNotFound } from "../../core/errors.ts";
import { checkSeconds } from "../../core/input.ts";
import type { Context, Services } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import { asServer, commit } from "../../log/commit.ts";
import type { Feed } from "../../log/feed.ts";
import { anyOf } from "../../log/filter.ts";
import { findBlueprint, requireBlueprint } from "./find-blueprint.ts";
import {
  DEFAULT_TTL_SECONDS,
  excuseDowntime,
  newestAliveVersions,
  outOfStep,
  recordHeartbeat,
} from "./liveness.ts";
import { tryPutBlueprint } from "./put-blueprint.ts";
import { checkKeyIsFree } from "./register.ts";
import { versionHash } from "./versions.ts";

/** Housekeeping follows heartbeats more often than this, unless the server or its database was stalled or down. */
const DOWNTIME_MS = 2000;
/** By the feed, of which a server has one. Each request has a store of its own. */
const lastFollowed = new WeakMap<Feed, number>();

/** Takes no lock and makes no commit, unless it changes which version is current or brings the agent online. */
export async function heartbeat(
  context: Context,
  input: { blueprint: string; version: string; ttlSeconds?: number | null },
): Promise<Done<{ blueprint: Blueprint }>> {
  const { store } = context;
  checkSeconds(input.ttlSeconds, "/ttlSeconds");
  const record = await requireBlueprint(store.records, input.blueprint);
  if (record.origin !== "WORKER") checkKeyIsFree(record, false);

  const seconds = input.ttlSeconds ?? DEFAULT_TTL_SECONDS;
  const version = await versionHash(store.records, record.id, input.version);
  const known = record.origin === "WORKER" && (await recordHeartbeat(store.db, record.id, version, seconds));
  if (!known) throw versionNotFound(record.id, input.version, "/version");
  await followHeartbeats(context, record.id);

  const blueprint = await findBlueprint(store.records, record.id, version);
  if (!blueprint) throw blueprintNotFound(record.id);
  return { result: { blueprint }, revision: Math.max(blueprint.revision, store.feed.newest) };
}

/** Makes the newest version that is alive the current one. With none alive, the agent stays as it is, offline. */
export async function followHeartbeats(services: Services, key?: string): Promise<void> {
  const { store } = services;
  const keys = await outOfStep(store.db, key);
  if (Date.now() - (lastFollowed.get(store.feed) ?? 0) > DOWNTIME_MS) await excuseDowntime(store.db);
  lastFollowed.set(store.feed, Date.now());
  if (keys.length === 0) return;

  await commit(asServer(services, "heartbeats"), {}, async (changes) => {
    const newest = await newestAliveVersions(changes.db, keys);
    for (const before of await changes.findAll("BLUEPRINT", { id: anyOf(keys) })) {
      if (before.origin !== "WORKER") continue;
      const definition = await changes.definition(newest.get(before.id) ?? before.version);
      if (!definition) continue;
      const status = newest.has(before.id) ? "ONLINE" : "OFFLINE";
      const problems = definition.version === before.version ? before.problems : [];
      const state = { ...before, status, problems } as const;
      const refusal = await tryPutBlueprint(changes, before, definition, state);
      if (refusal) changes.put("BLUEPRINT", before, { ...state, problems: [refusal] });
    }
  });
}
