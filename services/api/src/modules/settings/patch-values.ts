import type { Problem } from "@reins/agent-defs/internal";
import {
  childPointer,
  type SettingsIssue,
  type SettingsSchema,
  type Values,
  type ValuesPatch,
} from "@reins/settings";
import { checkWrite } from "@reins/settings/validate";
import { and, eq, gte, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { valuesBeneathOverride, valuesBeneathProfile } from "../../core/cascade/settings.ts";
import { blueprintOf, stackWithOverride, stackWithProfile } from "../../core/cascade/stack.ts";
import type { Layers } from "../../core/cascade/types.ts";
import type { Definition } from "../../core/definition.ts";
import { Refusal } from "../../core/errors.ts";
import type { LayerRecord } from "../../core/records.ts";
import { asProblems, valuesFor } from "../../core/values.ts";
import { isAnyOf } from "../../database/bulk.ts";
import { batched } from "../../database/reading/batched.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { definitionsIn } from "../../log/definitions.ts";
import { definitions } from "../../log/table.ts";
import { sealSecrets, secretOwner, secretsIn } from "../secrets/service.ts";

/** One layer's settings for one blueprint, and what they are checked against. */
export interface ValuesWrite {
  /** From secretOwner(). */
  owner: string;
  blueprint: Definition;
  /** Furthest first. */
  inherited: Values[];
  stored: Values;
  /** Where problems point. */
  path: string;
}

export function valuesOf(layer: LayerRecord | null, blueprintKey: string): Values {
  return layer && "scope" in layer ? valuesFor(layer, blueprintKey) : (layer?.values ?? {});
}

export function valuesWrite(layers: Layers, layer: LayerRecord, blueprintKey: string): ValuesWrite {
  const stored = valuesOf(layer, blueprintKey);
  return "scope" in layer
    ? {
        stored,
        owner: secretOwner("OVERRIDE", layer.id, blueprintKey),
        blueprint: blueprintOf(stackWithOverride(layers, layer, blueprintKey)),
        inherited: valuesBeneathOverride(layers, layer, blueprintKey),
        path: childPointer("/values", blueprintKey),
      }
    : {
        stored,
        owner: secretOwner("PROFILE", layer.id, blueprintKey),
        blueprint: blueprintOf(stackWithProfile(layers, layer)),
        inherited: valuesBeneathProfile(layers, layer),
        path: "/values",
      };
}

/** What patchValues() has returned, so that checkValues() needn't work the same out again. */
export const checkedValues = new WeakSet<Values>();

/** Patches one layer's values, checks what they merge to, and encrypts their new secrets. */
export async function patchValues(
  changes: ChangeSet,
  write: ValuesWrite,
  patch: ValuesPatch,
): Promise<{ values: Values; warnings: Problem[] }> {
  const { owner, blueprint, inherited, stored, path } = write;
  // What a proposal or the log holds was encrypted by the same schemas.
  const secrecy = await secrecyOf(changes, blueprint);
  const { values, errors, warnings } = checkWrite(
    blueprint.settingsSchema,
    inherited,
    stored,
    patch,
    secrecy,
  );
  const refusals = errors.length > 0 ? errors : await foreignSecrets(changes, owner, patch.set ?? {});
  if (refusals.length > 0) throw new Refusal(asProblems(refusals, "ERROR", path));
  const sealed = { ...sealBy(secrecy, changes, owner, values) };
  checkedValues.add(sealed);
  return { values: sealed, warnings: asProblems(warnings, "WARNING", path) };
}

export async function sealValues(
  changes: ChangeSet,
  { owner, blueprint }: ValuesWrite,
  values: Values,
): Promise<Values> {
  return sealBy(await secrecyOf(changes, blueprint), changes, owner, values);
}

function sealBy(schemas: SettingsSchema[], changes: ChangeSet, owner: string, values: Values): Values {
  return schemas.reduce((sealed, schema) => sealSecrets(changes, { owner, schema, values: sealed }), values);
}

/** For each version: it and the later ones of its blueprint, where they have settings. */
const findThisAndLater = batched(
  (db, versions: string[]) => {
    const later = alias(definitions, "later");
    return db
      .select({
        version: definitions.version,
        versions: sql<string[]>`array_agg(${later.version} order by ${later.revision})`,
      })
      .from(definitions)
      .innerJoin(later, and(eq(later.key, definitions.key), gte(later.revision, definitions.revision)))
      .where(and(isAnyOf(definitions.version, versions), isNotNull(later.settingsSchema)))
      .groupBy(definitions.version);
  },
  (row) => row.version,
);

/**
 * The schemas that say which of a blueprint's settings are secret. A rollback mustn't turn a secret back into
 * plain text, so only a later version can say that it is none.
 */
export async function secrecyOf(changes: ChangeSet, { key, version }: Definition): Promise<SettingsSchema[]> {
  const stored = (await findThisAndLater(changes.db, version))?.versions ?? [];
  const brought = definitionsIn(changes.content).flatMap((it) => (it.key === key ? it.version : []));
  const found = await changes.definitions([...stored, ...brought]);
  return [...found.values()].flatMap(({ settingsSchema }) => (settingsSchema ? [settingsSchema] : []));
}

/** Else whoever may edit one layer could have another layer's secret sent to a URL of their own. */
async function foreignSecrets(changes: ChangeSet, owner: string, sent: Values): Promise<SettingsIssue[]> {
  const message = "This secret wasn't saved in this layer, and can't be copied into it. Enter it again.";
  return [...(await secretsIn(changes, sent))]
    .filter(([, secret]) => secret?.owner !== owner)
    .map(([path]) => ({ code: "INVALID_VALUE", message, path }));
}
