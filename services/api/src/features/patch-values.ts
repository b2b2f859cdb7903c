import type { Problem } from "@reins/agent-defs";
import type { SettingsIssue, SettingsSchema, Values, ValuesPatch } from "@reins/settings";
import { checkWrite } from "@reins/settings/validate";
import { Refusal } from "../core/errors.ts";
import { asProblems } from "../core/values.ts";
import type { ChangeSet } from "../store/change-set.ts";
import type { Db } from "../store/database.ts";
import type { Context } from "./context.ts";
import { sealSecrets, secretsIn } from "./secrets.ts";

interface ValuesWrite {
  /** From secretOwner(). */
  owner: string;
  schema: SettingsSchema | null;
  /** Furthest first. */
  inherited: Values[];
  stored: Values;
  patch: ValuesPatch;
  /** Where problems point. */
  path: string;
}

/** Patches one layer's values, checks what they merge to, and encrypts their new secrets. */
export async function patchValues(
  { keyring }: Context,
  tx: Db,
  changes: ChangeSet,
  { owner, schema, inherited, stored, patch, path }: ValuesWrite,
): Promise<{ values: Values; warnings: Problem[] }> {
  const { values, errors, warnings } = checkWrite(schema, inherited, stored, patch);
  const refusals = errors.length > 0 ? errors : await foreignSecrets(tx, owner, patch.set ?? {});
  if (refusals.length > 0) throw new Refusal(asProblems(refusals, "ERROR", path));
  return {
    values: schema ? sealSecrets(keyring, changes, { owner, schema, values }) : values,
    warnings: asProblems(warnings, "WARNING", path),
  };
}

/** Else whoever may edit one layer could have another layer's secret sent to a URL of their own. */
async function foreignSecrets(tx: Db, owner: string, sent: Values): Promise<SettingsIssue[]> {
  const message = "This secret wasn't saved in this layer, and can't be copied into it. Enter it again.";
  return [...(await secretsIn(tx, sent))]
    .filter(([, secret]) => secret?.owner !== owner)
    .map(([path]) => ({ code: "INVALID_VALUE", message, path }));
}
