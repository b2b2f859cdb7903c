import { longText, patched, shortText, type Patch } from "../../core/input.ts";
import { patchLayerFields, type LayerFieldsInput } from "../../core/layer-fields.ts";
import type { ProfileRecord } from "../../core/records.ts";
import { readTranslations, type TranslationInput } from "../../core/translations.ts";

// The rules for what a caller sends, whether in a mutation or in a document.

export interface ProfileFieldsInput extends LayerFieldsInput {
  blueprintVersion?: Patch<string>;
  name?: Patch<string>;
  description?: Patch<string>;
  icon?: Patch<string>;
  translations?: Patch<TranslationInput[]>;
}

export function patchProfileFields(
  input: ProfileFieldsInput,
  stored: ProfileRecord | null,
): Pick<ProfileRecord, keyof ProfileFieldsInput> {
  return {
    blueprintVersion: patched(
      shortText(input.blueprintVersion, "/blueprintVersion"),
      stored?.blueprintVersion,
    ),
    name: patched(shortText(input.name, "/name"), stored?.name),
    description: patched(longText(input.description, "/description"), stored?.description),
    icon: patched(shortText(input.icon, "/icon"), stored?.icon),
    translations: patched(readTranslations(input.translations), stored?.translations) ?? [],
    ...patchLayerFields(input, stored),
  };
}
