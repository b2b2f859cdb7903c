import { definitionsWith, onBothSides } from "../../configs/around-changes.ts";
import { measureImpact, type Impact, type Target } from "../../configs/impact/impact.ts";
import { sees } from "../../core/access.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { configDifferences } from "../../core/config-differences.ts";
import type { Difference } from "../../core/differences.ts";
import { pageSize } from "../../core/page.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Context } from "../../graphql/context.ts";
import { maskValues, pastSecrecy } from "../secrets/secrets-in-the-past.ts";
import type { Outcome } from "../../features/write.ts";

export type WriteImpact = Impact & { changeSet: ChangeSet };

export type ImpactTarget = Omit<Target, "config"> & {
  blueprintKey: string | null;
  differences: () => Promise<Difference[]>;
};

/** However often a query selects it. */
const measured = new WeakMap<ChangeSet, Promise<Impact>>();

/** Null for a refused write. */
export async function impactOf(
  { store, viewer }: Context,
  { changeSet }: Outcome,
): Promise<WriteImpact | null> {
  if (!changeSet) return null;
  const impact =
    measured.get(changeSet) ?? measureImpact(store, changeSet, (projectId) => sees(viewer, projectId));
  measured.set(changeSet, impact);
  return { ...(await impact), changeSet };
}

export function targetsOf(
  context: Context,
  { targets, changeSet }: WriteImpact,
  first?: number | null,
): ImpactTarget[] {
  const registered = changeSet.ofKind("BLUEPRINT").flatMap(({ after }) => after ?? []);
  return targets.slice(0, pageSize(first)).map(({ config, ...keys }) => {
    const { before, after } = onBothSides((side) => context.budget.buildConfig(() => config(side)));
    return {
      ...keys,
      blueprintKey: (after ?? before)?.agent?.blueprintKey ?? null,
      async differences() {
        const [was = null, is = null] = await Promise.all(
          [before, after].map((it) => masked(context, changeSet, registered, it)),
        );
        return configDifferences(context.viewer, was, is);
      },
    };
  });
}

/** A value is still plain text before the write that makes its field secret. */
async function masked(
  { store }: Context,
  changeSet: ChangeSet,
  registered: BlueprintRecord[],
  config: EffectiveConfig | null,
): Promise<EffectiveConfig | null> {
  const key = config?.agent?.blueprintKey;
  if (!config || key === undefined) return config;
  const versions = registered.flatMap(({ id, version }) => (id === key ? [version] : []));
  const coming = await definitionsWith(store, store.db, changeSet, versions);
  const schemas = [
    ...versions.map((version) => coming.get(version)?.settingsSchema).filter((schema) => schema != null),
    ...(await pastSecrecy(store, key, changeSet.revision)),
  ];
  return { ...config, values: maskValues(schemas, config.values) };
}
