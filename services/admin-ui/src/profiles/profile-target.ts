import type { Stored, Target, Write } from "../editing/target.ts";
import type { Tree } from "../editing/tree.ts";
import { waitsForInstructions, type InstructionFields } from "../fields/instructions-field.ts";
import { valuesPatch } from "../schema-form/values-patch.ts";
import {
  SaveProfileDocument,
  type ProfileFieldsFragment,
  type SaveProfileInput,
} from "./generated/profile.ts";

export interface ProfileAddress {
  /** Absent for a global profile. */
  project?: string;
  blueprint: string;
  key: string;
}

export interface Wording {
  name: string | null;
  description: string | null;
}

export interface ProfileFields extends InstructionFields, Wording {
  icon: string | null;
  /** By locale. */
  translations: Record<string, Wording>;
  model: string | null;
  values: Tree;
}

/** A profile, which the first edit creates if there is none. `always` goes with every write. */
export function profileTarget(
  address: ProfileAddress,
  profile: ProfileFieldsFragment | null,
  always?: Partial<SaveProfileInput>,
): Target<ProfileFields> {
  const { key, ...owner } = address;
  return {
    subject: { kind: "profile", ...owner, profile: key },
    stored: toStored(profile),
    mustWait: waitsForInstructions,
    async save(send, write) {
      const { result } = await send(SaveProfileDocument, {
        input: { ...address, ...always, ...toInput(write) },
      });
      return { ...result, stored: toStored(result.profile) };
    },
  };
}

function toInput({
  patch,
  before,
  schemas,
  expectedRevision,
}: Write<ProfileFields>): Partial<SaveProfileInput> {
  const { values, translations } = patch;
  return {
    ...patch,
    values: values && valuesPatch(before.values, values, schemas.get("/values")),
    translations:
      translations && Object.entries(translations).map(([locale, wording]) => ({ locale, ...wording })),
    expectedRevision,
  };
}

const UNSET = { name: null, description: null, icon: null, model: null, instructions: null };

function toStored(profile: ProfileFieldsFragment | null): Stored<ProfileFields> {
  const { translations = [], keepInherited = false, values = {}, revision = 0 } = profile ?? {};
  const { name, description, icon, model, instructions } = profile ?? UNSET;
  const byLocale = Object.fromEntries(translations.map(({ locale, ...wording }) => [locale, wording]));
  return {
    fields: { name, description, icon, translations: byLocale, model, instructions, keepInherited, values },
    revision,
  };
}
