import { readLaunchRules } from "@reins/agent-defs/internal";
import type { Viewer } from "../../core/access.ts";
import { versionAddress, type Blueprint, type Definition } from "../../core/definition.ts";
import { differences, type Difference } from "../../core/differences.ts";
import { versionNotFound } from "../../core/errors.ts";
import type { Fields } from "../../core/undo-fields.ts";
import type { Context } from "../../graphql/context.ts";
import { storedVersions, type BlueprintVersion } from "../../log/definitions.ts";
import type { RecordReader } from "../../log/record-reader.ts";

/** Newest first. */
export async function versionsOf({ store, past }: Context, { key }: Blueprint): Promise<BlueprintVersion[]> {
  const versions = await storedVersions(store.db, key);
  return versions.filter(({ revision }) => !past || revision <= past.revision).reverse();
}

/** Null for a version that only a dry run has. */
export async function versionNumber({ store }: Context, version: string): Promise<number | null> {
  return (await store.definitions.get(store.db, version))?.number ?? null;
}

/** The hash of a version that may be given by its number. One that doesn't exist stays as it was given. */
export async function versionHash(records: RecordReader, key: string, version: string): Promise<string> {
  const address = versionAddress(key, version);
  return address === version ? version : ((await records.definition(address))?.version ?? version);
}

export async function differencesFrom(
  { store, viewer }: Context,
  blueprint: Blueprint,
  from: string,
): Promise<Difference[]> {
  const earlier = await store.records.definition(versionAddress(blueprint.key, from));
  if (earlier?.key !== blueprint.key) throw versionNotFound(blueprint.key, from, "/from");
  return definitionDifferences(viewer, earlier, blueprint);
}

const HIDDEN_FIELDS = ["prompt", "messages", "frontMatter"];
const HIDDEN_PATHS = HIDDEN_FIELDS.map((name) => `/${name}`);

/** All that a version defines, under the names that its differences have. A hidden text reads as null. */
export function definitionFields({ hidePrompts }: Viewer, definition: Definition): Fields {
  const fields: Fields = { ...fieldsOf(definition), frontMatter: definition.frontMatter };
  if (hidePrompts) for (const name of HIDDEN_FIELDS) fields[name] = null;
  return fields;
}

/** What one version does differently from another. A hidden text is named, and reads as null. */
export function definitionDifferences(
  viewer: Viewer,
  before: Definition | null,
  after: Definition,
): Difference[] {
  const found = before
    ? differences(fieldsOf(before), fieldsOf(after))
    : differences({}, fieldsOf(after)).filter(({ path, after: value }) => isWorthSaying(path, value));
  // Most of a front matter is the other fields over again, so all of it is shown only where nothing else explains the version.
  const restOf =
    found.length > 0 ? ownKeysOf : (it: Definition | null): Fields => ({ frontMatter: it?.frontMatter });
  const shown = [...found, ...differences(restOf(before), restOf(after))];
  return shown.map((difference) =>
    viewer.hidePrompts && HIDDEN_PATHS.includes(difference.path)
      ? { ...difference, before: null, after: null }
      : difference,
  );
}

/** Of a new blueprint. No tools, and being off, are choices. */
function isWorthSaying(path: string, value: unknown): boolean {
  if (path === "/enabledByDefault") return value === false;
  if (path === "/tools") return value !== null;
  return Array.isArray(value) ? value.length > 0 : value !== null && value !== false && value !== "";
}

function fieldsOf(definition: Definition): Fields {
  const { name, description, icon, color, category, tags, translations, enabledByDefault } = definition;
  const { prompt, messages, variables, model, fallbackModels, parameters, outputSchema } = definition;
  const { tools, disallowedTools, settingsSchema, startEvents, stopEvents, steps } = definition;
  return {
    ...{ name, description, icon, color, category, tags, translations, enabledByDefault },
    ...{ prompt, messages, variables, model, fallbackModels, parameters: parameters ?? {}, outputSchema },
    ...{ tools, disallowedTools, settingsSchema, startEvents, stopEvents, steps },
    ...readLaunchRules(definition.frontMatter),
  };
}

/** The keys of a front matter that no field is named after. Workers can read them, so a reviewer must. */
function ownKeysOf(definition: Definition | null): Fields {
  const fields = definition ? fieldsOf(definition) : {};
  const own = Object.entries(definition?.frontMatter ?? {}).filter(([name]) => !Object.hasOwn(fields, name));
  return own.length > 0 ? { frontMatter: Object.fromEntries(own) } : {};
}
