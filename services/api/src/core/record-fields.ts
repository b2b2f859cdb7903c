import { COMMIT_TYPES } from "./commit-types.ts";
import { quote } from "./errors.ts";
import { badInput, longText, patched, shortText, type Patch } from "./input.ts";
import { patchLayerFields, type LayerFieldsInput } from "./layer-fields.ts";
import type { LayerFields, ListRecord, ProfileRecord } from "./records.ts";
import { readTranslations, type TranslationInput } from "./translations.ts";

// The rules for what a caller sends, whether in a mutation of its own or in a document.

export interface ListFieldsInput {
  name?: Patch<string>;
  workingDir?: Patch<string>;
  defaultCommitType?: Patch<string>;
}

export interface ProfileFieldsInput extends LayerFieldsInput {
  blueprintVersion?: Patch<string>;
  name?: Patch<string>;
  description?: Patch<string>;
  icon?: Patch<string>;
  translations?: Patch<TranslationInput[]>;
}

/** The name of a project or a list: its key unless one is given, and never blank. */
export function displayName(sent: Patch<string>, stored: string | undefined, key: string): string {
  if (sent?.trim() === "") throw badInput("/name", "can't be blank. Give a name, or null to use the key.");
  return patched(shortText(sent, "/name"), stored) ?? key;
}

export function patchListFields(
  input: ListFieldsInput,
  stored: ListRecord | null,
  key: string,
): Pick<ListRecord, keyof ListFieldsInput> {
  return {
    name: displayName(input.name, stored?.name, key),
    workingDir: patched(shortText(input.workingDir, "/workingDir"), stored?.workingDir),
    defaultCommitType: patched(commitType(input.defaultCommitType), stored?.defaultCommitType),
  };
}

function commitType(sent: Patch<string>): Patch<string> {
  const type = shortText(sent, "/defaultCommitType");
  if (type == null || COMMIT_TYPES.includes(type)) return type;
  throw badInput("/defaultCommitType", `is ${quote(type)}, and must be one of ${COMMIT_TYPES.join(", ")}.`);
}

export function patchProfileFields(
  input: ProfileFieldsInput,
  stored: ProfileRecord | null,
): LayerFields & Pick<ProfileRecord, keyof ProfileFieldsInput> {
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
