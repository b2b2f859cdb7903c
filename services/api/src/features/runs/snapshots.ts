import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { contentHash } from "../../core/hash.ts";
import type { RunRecord } from "../../core/records.ts";
import { batched } from "../../store/batched.ts";
import { isAnyOf } from "../../store/bulk.ts";
import type { ChangeSet } from "../../store/change-set.ts";
import { runSnapshots } from "../../store/tables.ts";
import type { Context } from "../context.ts";
import { maskConfig } from "../secrets-in-the-past.ts";

type Variables = Record<string, unknown> | null;

/** Stored for good, so a field may be added and none may change. Without the revision, runs can share one. */
interface RunSnapshot {
  config: Omit<EffectiveConfig, "revision">;
  variables: Variables;
}

const findSnapshot = batched(
  (db, hashes: string[]) => db.select().from(runSnapshots).where(isAnyOf(runSnapshots.hash, hashes)),
  (row) => row.hash,
);

/** Returns the snapshot's hash. */
export function keepSnapshot(
  changes: ChangeSet,
  { revision, ...config }: EffectiveConfig,
  variables: Variables,
): string {
  const content: RunSnapshot = { config, variables };
  const hash = contentHash(content);
  changes.keep(runSnapshots, { hash, content });
  return hash;
}

async function snapshotOf({ store }: Context, run: RunRecord): Promise<RunSnapshot> {
  return (await findSnapshot(store.db, run.snapshot))?.content as RunSnapshot;
}

export async function runVariables(context: Context, run: RunRecord): Promise<Variables> {
  return (await snapshotOf(context, run)).variables;
}

export async function runConfig(context: Context, run: RunRecord): Promise<EffectiveConfig> {
  const { config } = await snapshotOf(context, run);
  const valuesToOpen = run.status === "RUNNING" ? config.values : null;
  return maskConfig(context.store, { ...config, valuesToOpen, revision: run.startRevision - 1 });
}
