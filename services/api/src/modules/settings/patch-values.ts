import type { Problem } from "@reins/agent-defs";
import type { SettingsIssue, SettingsSchema, Values, ValuesPatch } from "@reins/settings";
import { checkWrite } from "@reins/settings/validate";
import { and, eq, gte, isNotNull, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Definition } from "../../core/definition.ts";
import { Refusal } from "../../core/errors.ts";
import { asProblems } from "../../core/values.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { batched } from "../../database/reading/batched.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Store } from "../../log/store.ts";
import { definitions } from "../../log/table.ts";
import { sealSecrets, secretsIn } from "../secrets/service.ts";

export interface ValuesWrite {
  /** From secretOwner(). */
  owner: string;
  blueprint: Definition;
  /** Furthest first. */
  inherited: Values[];
  stored: Values;
  patch: ValuesPatch;
  /** Where problems point. */
  path: string;
}

/** Patches one layer's values, checks what they merge to, and encrypts their new secrets. */
export async function patchValues(
  context: Context,
  tx: Db,
  changes: ChangeSet,
  { owner, blueprint, inherited, stored, patch, path }: ValuesWrite,
): Promise<{ values: Values; warnings: Problem[] }> {
  const { values, errors, warnings } = checkWrite(blueprint.settingsSchema, inherited, stored, patch);
  const refusals = errors.length > 0 ? errors : await foreignSecrets(tx, owner, patch.set ?? {});
  if (refusals.length > 0) throw new Refusal(asProblems(refusals, "ERROR", path));
  return {
    values: await sealValues(context, tx, changes, { owner, blueprint, values }),
    warnings: asProblems(warnings, "WARNING", path),
  };
}

export async function sealValues(
  { keyring, store }: Context,
  tx: Db,
  changes: ChangeSet,
  { owner, blueprint, values }: Pick<ValuesWrite, "owner" | "blueprint"> & { values: Values },
): Promise<Values> {
  const schemas = await secrecyOf(store, tx, blueprint);
  return schemas.reduce(
    (sealed, schema) => sealSecrets(keyring, changes, { owner, schema, values: sealed }),
    values,
  );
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
export async function secrecyOf(store: Store, tx: Db, { version }: Definition): Promise<SettingsSchema[]> {
  const found = await store.definitions.getAll(tx, (await findThisAndLater(tx, version))?.versions ?? []);
  return [...found.values()].flatMap(({ settingsSchema }) => (settingsSchema ? [settingsSchema] : []));
}

/** Else whoever may edit one layer could have another layer's secret sent to a URL of their own. */
async function foreignSecrets(tx: Db, owner: string, sent: Values): Promise<SettingsIssue[]> {
  const message = "This secret wasn't saved in this layer, and can't be copied into it. Enter it again.";
  return [...(await secretsIn(tx, sent))]
    .filter(([, secret]) => secret?.owner !== owner)
    .map(([path]) => ({ code: "INVALID_VALUE", message, path }));
}
