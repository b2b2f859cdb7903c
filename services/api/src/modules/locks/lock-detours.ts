import { layersOnSide, type LayerScope } from "../../configs/around-changes.ts";
import { resolve } from "../../core/cascade/resolve.ts";
import { stackLayers } from "../../core/cascade/stack.ts";
import type { CascadeRequest, Layers } from "../../core/cascade/types.ts";
import { chosenProfileIds, profileId } from "../../core/ids.ts";
import type { LayerRecord } from "../../core/records.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf, including } from "../../log/filter.ts";
import { ofKind } from "../../log/kind.ts";
import { overridesChoosing } from "../overrides/references.ts";
import { profiles } from "../profiles/table.ts";

// Writes that leave the locking record alone, and still change what its lock does.

export interface Breach {
  holder: LayerRecord;
  path: string;
  /** Completes "only an ADMIN can …". */
  doing: string;
}

/** A locked choice of agent would fall back to the default profile once its own is gone. */
export async function danglingChoice(changes: ChangeSet): Promise<Breach | undefined> {
  const deleted = ofKind(changes.requested, "PROFILE").flatMap(({ before, after }) =>
    before && !after ? [before] : [],
  );
  if (deleted.length === 0) return undefined;
  const gone = new Set(deleted.map(({ id }) => id));
  const holders = await changes.findAll("OVERRIDE", {
    ...overridesChoosing(deleted),
    locks: including("/agent"),
  });
  const bereft = holders.filter((holder) => chosenProfileIds(holder).some((id) => gone.has(id)));
  const left = await changes.findAll("PROFILE", { id: anyOf(bereft.flatMap(chosenProfileIds)) });
  const ids = new Set(left.map(({ id }) => id));
  const holder = bereft.find((it) => !chosenProfileIds(it).some((id) => ids.has(id)));
  return holder && { holder, path: "/agent", doing: "delete the profile that it chooses" };
}

/** Another default, a namesake or a pin can take a profile's locks out of force, or bring another's in. */
export async function sidesteppedLock(changes: ChangeSet): Promise<Breach | undefined> {
  const restacked = ofKind(changes.requested, "PROFILE").flatMap(({ before, after }) =>
    before?.isDefault === after?.isDefault && before?.blueprintVersion === after?.blueprintVersion
      ? []
      : (after ?? before ?? []),
  );
  if (restacked.length === 0) return undefined;
  // Only these columns, since every project can have a large profile of the agent.
  const stored = await changes.db
    .select({ projectId: profiles.projectId, blueprintKey: profiles.blueprintKey, locks: profiles.locks })
    .from(profiles)
    .where(
      isAnyOf(
        profiles.blueprintKey,
        restacked.map((it) => it.blueprintKey),
      ),
    );
  const withLocks = new Set(stored.filter(({ locks }) => locks.length > 0).map((it) => it.blueprintKey));
  const everywhere = new Set(
    restacked.filter(({ projectId }) => projectId === null).map((it) => it.blueprintKey),
  );
  const reached = [...restacked, ...stored.filter((it) => everywhere.has(it.blueprintKey))].filter((it) =>
    withLocks.has(it.blueprintKey),
  );
  if (reached.length === 0) return undefined;

  const scopes = new Map<string, LayerScope & { blueprintKey: string }>(
    reached.map(({ projectId, blueprintKey }) => [
      profileId(projectId, blueprintKey, ""),
      { projectId, blueprintKey },
    ]),
  );
  const was = await layersOnSide(changes, changes.all, "before", [...scopes.values()]);
  const is = await layersOnSide(changes, changes.all, "after", [...scopes.values()]);
  for (const scope of scopes.values()) {
    const [before, after] = [was(scope), is(scope)];
    const lock = before && after && changedLock(before, after, scope.blueprintKey);
    if (lock)
      return {
        ...lock,
        doing: "change the default profile, or a profile's place or version, in a way that affects the lock",
      };
  }
  return undefined;
}

type LockInForce = Omit<Breach, "doing">;

/** Looks at the default, and at each profile that can be chosen on both sides. */
function changedLock(before: Layers, after: Layers, blueprint: string): LockInForce | undefined {
  const keysIn = (layers: Layers): string[] => layers.agent(blueprint)?.profiles.map(({ key }) => key) ?? [];
  const lasting = new Set(keysIn(before).filter((key) => keysIn(after).includes(key)));
  for (const profile of [null, ...lasting]) {
    const [was = [], is = []] = [before, after].map((layers) => locksInForce(layers, { blueprint, profile }));
    const isIn = (locks: LockInForce[], { holder, path }: LockInForce): boolean =>
      locks.some((it) => it.holder.id === holder.id && it.path === path);
    const changed = was.find((lock) => !isIn(is, lock)) ?? is.find((lock) => !isIn(was, lock));
    if (changed) return changed;
  }
  return undefined;
}

function locksInForce(layers: Layers, request: CascadeRequest): LockInForce[] {
  const stacked = stackLayers(layers, request).profiles;
  return resolve(layers, request).origins.flatMap(({ path, candidates }) =>
    stacked
      .filter((holder) => candidates.some(({ locked, layer }) => locked && layer.kind === holder.layer.kind))
      .map((holder) => ({ holder, path })),
  );
}
