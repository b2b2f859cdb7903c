import { layerFieldsOf, waitsForInstructions, type LayerFields } from "../../editing/layer-fields.ts";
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
}

/** A profile, which the first edit creates if there is none. */
export function profileTarget(
  address: ProfileAddress,
  profile: ProfileFieldsFragment | null,
  { isDefault, withImpactOnSave }: WriteOptions = {},
): Target<ProfileFields> {
  return {
    subject: subjectOf(address),
    stored: toStored(profile),
    mustWait: waitsForInstructions,
    async save(send, write) {
      const { result } = await send(SaveProfileDocument, {
        input: { ...address, isDefault, ...toInput(write) },
        withImpact: !!(write.dryRun ?? withImpactOnSave),
      });
      return { ...result, stored: toStored(result.profile) };
    },
  };
}

function toInput({ patch, before, schemas, ...guards }: Write<ProfileFields>): Partial<SaveProfileInput> {
  const { values, translations } = patch;
  return {
    ...patch,
    values: values && valuesPatch(before.values, values, schemas.get("/values")),
    translations:
      translations && Object.entries(translations).map(([locale, wording]) => ({ locale, ...wording })),
    locks: locksToSend(before, patch),
    ...guards,
  };
}

function toStored(profile: ProfileFieldsFragment | null): Stored<ProfileFields> {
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
    identity: profile?.key,
  };
}
