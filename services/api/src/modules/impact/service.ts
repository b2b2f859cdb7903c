import { countChangedAgents } from "../../configs/impact/changed-agents.ts";
import { measureImpact, type Impact, type Target } from "../../configs/impact/impact.ts";
import { onBothSides } from "../../configs/overlay.ts";
import { requireAbility, sees } from "../../core/access.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { configDifferences } from "../../core/config-differences.ts";
import type { Difference } from "../../core/differences.ts";
import { pageSize } from "../../core/page.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import type { Outcome } from "../../graphql/outcome.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import { ofKind } from "../../log/kind.ts";
import { RecordReader } from "../../log/record-reader.ts";
import { maskValues, pastSecrecy } from "../secrets/secrets-in-the-past.ts";

export type WriteImpact = Impact & { written: WrittenChanges };

export type ImpactTarget = Omit<Target, "config"> & {
  blueprintKey: string | null;
  differences: () => Promise<Difference[]>;
};

/** However often a query selects it. */
const measured = new WeakMap<WrittenChanges, Promise<Impact>>();

/** Null for a refused write. */
export async function impactOf(
  { store, viewer }: Context,
  outcome: Pick<Outcome, "written">,
): Promise<WriteImpact | null> {
  const written = outcome.written?.release ?? outcome.written;
  if (!written) return null;
  requireAbility(viewer, "read");
  const impact =
    measured.get(written) ?? measureImpact(store, written, (projectId) => sees(viewer, projectId));
  measured.set(written, impact);
  return { ...(await impact), written };
}

const countedAgents = new WeakMap<WrittenChanges, Promise<number>>();

export function changedAgentsOf({ store, viewer }: Context, { written }: WriteImpact): Promise<number> {
  const count =
    countedAgents.get(written) ?? countChangedAgents(store, written, (projectId) => sees(viewer, projectId));
  countedAgents.set(written, count);
  return count;
}

export function targetsOf(
  context: Context,
  { targets, written }: WriteImpact,
  first?: number | null,
): ImpactTarget[] {
  const registered = ofKind(written.changes, "BLUEPRINT").flatMap(({ after }) => after ?? []);
  return targets.slice(0, pageSize(first)).map(({ config, ...keys }) => {
    const { before, after } = onBothSides((side) => context.budget.buildConfig(() => config(side)));
    return {
      ...keys,
      blueprintKey: (after ?? before)?.agent?.blueprintKey ?? null,
      async differences() {
        const [was = null, is = null] = await Promise.all(
          [before, after].map((it) => masked(context, written, registered, it)),
        );
        return configDifferences(context.viewer, was, is);
      },
    };
  });
}

/** A value is still plain text before the write that makes its field secret. */
async function masked(
  { store }: Context,
  written: WrittenChanges,
  registered: BlueprintRecord[],
  config: EffectiveConfig | null,
): Promise<EffectiveConfig | null> {
  const key = config?.agent?.blueprintKey;
  if (!config || key === undefined) return config;
  const versions = registered.flatMap(({ id, version }) => (id === key ? [version] : []));
  const coming = await new RecordReader(store, store.db, written.content).definitions(versions);
  const schemas = [
    ...versions.map((version) => coming.get(version)?.settingsSchema).filter((schema) => schema != null),
    ...(await pastSecrecy(store, key, written.revision)),
  ];
  return { ...config, values: maskValues(schemas, config.values) };
}
