import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs";
import { valueAt } from "@reins/settings";
import { eq } from "drizzle-orm";
import { definitionsWith, layersAround, placeOfLayer } from "../../configs/around-changes.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { resolveSettings } from "../../core/cascade/settings.ts";
import { kindOfProfile, stackWithOverride, stackWithProfile } from "../../core/cascade/stack.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { warning } from "../../core/errors.ts";
import type { LayerRecord } from "../../core/records.ts";
import { isEmpty, valuesFor } from "../../core/values.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { overrides } from "../overrides/table.ts";
import { profiles } from "../profiles/table.ts";
import { holdsValuesFor } from "./put-blueprint.ts";

const MAX_LISTED = 100;

/** The stored values that fitted a blueprint's last version, and don't fit the one that a write makes current. */
export async function brokenValues({ store }: Context, changes: ChangeSet): Promise<Problem[]> {
  const [{ before, after } = {}] = changes.ofKind("BLUEPRINT");
  if (!before || !after) return [];
  const found = await definitionsWith(store, store.db, changes, [before.version, after.version]);
  const [was, is] = [before, after].map(({ version }) => found.get(version)?.settingsSchema);
  if (isDeepStrictEqual(was, is)) return [];

  const key = after.id;
  const itsProfiles = await store.db
    .select()
    .from(profiles)
    .where(eq(profiles.blueprintKey, key))
    .orderBy(profiles.id);
  const records = [
    ...itsProfiles.filter(({ values }) => !isEmpty(values)),
    ...(await store.db.select().from(overrides).where(holdsValuesFor(key)).orderBy(overrides.id)),
  ];
  const placed = records.map((record) => ({ record, place: { ...placeOfLayer(record), blueprintKey: key } }));
  const around = await layersAround(
    store,
    store.db,
    changes,
    placed.map(({ place }) => place),
  );

  const broken: Problem[] = [];
  for (const [index, { record, place }] of placed.entries()) {
    if (index % 500 === 499) await setImmediate();
    const [earlier, later] = [around.before(place), around.after(place)];
    if (!earlier || !later) continue;
    const problems = ownProblems(later, record, key);
    const known = problems.length > 0 ? ownProblems(earlier, record, key) : [];
    for (const { code, path, message } of problems) {
      if (known.some((it) => it.code === code && it.path === path)) continue;
      broken.push(warning(code, `In ${describeLayer(record, later.projectKey)}: ${message}`, path));
    }
  }
  // Those that stop runs come first, so that the limit can't hide them.
  return broken.sort((a, b) => a.code.localeCompare(b.code)).slice(0, MAX_LISTED);
}

/** What is wrong with the values that this very layer stores, as merged at it. */
function ownProblems(layers: Layers, record: LayerRecord, key: string): Problem[] {
  const [stack, kind, values] =
    "scope" in record
      ? [stackWithOverride(layers, record, key), record.scope, valuesFor(record, key)]
      : [stackWithProfile(layers, record), kindOfProfile(record), record.values];
  const { problems, origins } = resolveSettings(stack);
  // The origins know a renamed value under its new name. A stale one has no origin.
  const supplied = origins.filter(({ candidates }) =>
    candidates.some((it) => it.used && it.layer.kind === kind),
  );
  return problems.filter(({ code, path }) =>
    code === "STALE_VALUE"
      ? valueAt({ values }, path ?? "") !== undefined
      : code === "INVALID_VALUE" && supplied.some((origin) => overlap(origin.path, path ?? "")),
  );
}

function overlap(one: string, other: string): boolean {
  return `${one}/`.startsWith(`${other}/`) || other.startsWith(`${one}/`);
}
