import type { Send } from "../../client/resource.ts";
import { layerFieldsOf, waitsForInstructions, type LayerFields } from "../../editing/layer-fields.ts";
import { parametersPatch } from "../../editing/parameters.ts";
import type { Stored, Target, Write } from "../../editing/target.ts";
import type { Tree } from "../../editing/tree.ts";
import { locksToSend } from "../../locks/lockable.ts";
import { valuesPatch } from "../schema-form/values-patch.ts";
import {
  SaveProfileDocument,
  type ProfileFieldsFragment,
  type SaveProfileInput,
} from "./generated/profile.ts";
import { subjectOf, type ProfileAddress } from "./profile-address.ts";

export interface DisplayTexts {
  name: string | null;
  description: string | null;
}

export interface ProfileFields extends LayerFields, DisplayTexts {
  icon: string | null;
  /** By locale. */
  translations: Record<string, DisplayTexts>;
  blueprintVersion: string | null;
  values: Tree;
}

interface WriteOptions {
  /** Goes with every write. */
  isDefault?: true;
  /** Asks what a real write did too, for an editor that saves before a preview can arrive. */
  withImpactOnSave?: boolean;
  /** What the first write is based on, while there is no profile. */
  whileAbsent?: Basis;
  /** For a conflict that leaves no profile, where `whileAbsent` may have changed. */
  readAgain?(send: Send): Promise<Stored<ProfileFields>>;
}

type Basis = Pick<Stored<ProfileFields>, "identity" | "guards">;

/** The identity of a project's profile that is so far only the global one of its key. No key is empty. */
export const ADAPTATION = "";

/** A profile, which the first edit creates if there is none. */
export function profileTarget(
  address: ProfileAddress,
  profile: ProfileFieldsFragment | null,
  { isDefault, withImpactOnSave, whileAbsent, readAgain }: WriteOptions = {},
): Target<ProfileFields> {
  return {
    subject: subjectOf(address),
    stored: toStored(profile, whileAbsent),
    mustWait: waitsForInstructions,
    async save(send, write) {
      const { result } = await send(SaveProfileDocument, {
        input: { ...address, isDefault, ...toInput(write) },
        withImpact: !!(write.dryRun ?? withImpactOnSave),
      });
      const isUnsure = !result.profile && result.errors[0]?.code === "CONFLICT";
      const stored = isUnsure ? await readAgain?.(send) : undefined;
      return { ...result, stored: stored ?? toStored(result.profile, whileAbsent) };
    },
  };
}

function toInput({ patch, before, schemas, ...guards }: Write<ProfileFields>): Partial<SaveProfileInput> {
  const { parameters, values, translations } = patch;
  return {
    ...patch,
    parameters: parameters && parametersPatch(before.parameters, parameters),
    values: values && valuesPatch(before.values, values, schemas.get("/values")),
    translations:
      translations && Object.entries(translations).map(([locale, wording]) => ({ locale, ...wording })),
    locks: locksToSend(before, patch),
    ...guards,
  };
}

function toStored(profile: ProfileFieldsFragment | null, whileAbsent?: Basis): Stored<ProfileFields> {
  const { name = null, description = null, icon = null, blueprintVersion = null } = profile ?? {};
  const { translations = [], values = {}, revision = 0 } = profile ?? {};
  const byLocale = Object.fromEntries(translations.map(({ locale, ...wording }) => [locale, wording]));
  return {
    fields: {
      ...layerFieldsOf(profile),
      name,
      description,
      icon,
      translations: byLocale,
      blueprintVersion,
      values,
    },
    revision,
    ...(profile ? { identity: profile.key, succeeds: ADAPTATION } : whileAbsent),
  };
}
