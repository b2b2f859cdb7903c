import type { Rolldown } from "vite";
import { TRANSLATION } from "./split-languages.ts";

const OVERRIDES = ["defaults", "task-settings", "list-settings"];
const READERS = ["blueprints", "effective-config", "runs", "history"];
const LISTINGS = [
  ...READERS,
  "agent-picker",
  "agent-profiles",
  "lists",
  "profiles",
  "profile-editor",
  "schema-form",
];

/**
 * Left alone, the bundler makes a script for each set of elements that share a module: dozens of tiny ones,
 * which compress badly. Here a module goes into the first script that is for all the elements which need it to
 * start, or else into the one that every page loads. `test/size.test.ts` checks the result.
 */
const SCRIPTS: Record<string, string[]> = {
  form: ["schema-form"],
  picker: ["agent-picker"],
  records: ["blueprints", "history"],
  agents: ["agent-profiles"],
  profile: ["profile-editor"],
  list: ["list-settings"],
  rows: ["lists", "profiles"],
  cascade: ["effective-config", "runs"],
  scopes: ["defaults", "task-settings"],
  overrides: OVERRIDES,
  dialog: ["list-settings", "lists", "profiles"],
  fields: [...OVERRIDES, "agent-profiles", "profile-editor"],
  // Or `fields` would import `listing` for one GraphQL fragment.
  elements: ["agent-profiles", "profile-editor", "profiles"],
  values: READERS,
  listing: LISTINGS,
};

/** Modules that no element needs to start, and that are too small for a script each. */
const LATER: Record<string, RegExp> = {
  extras: /\/(impact-view|lock-controls|settings-field|agent-details)\.ts$/,
  forms: /\/(profile-dialogs|revert-dialog)\.ts$/,
  past: /\/(time-bar|word-differences)\.ts$/,
};

/** A script's translations are a script for each language. Those of these are too few to stand alone. */
const TRANSLATED_TOGETHER: Record<string, string[]> = {
  editors: ["list", "profile", "scopes"],
  rows: ["rows", "forms", "extras"],
  readers: ["records", "picker"],
};

function scriptOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const { file, language } = TRANSLATION.exec(id)?.groups ?? {};
  if (file) {
    const script = scriptOf(file, graph) ?? "others";
    return `${language}-${keyWhere(TRANSLATED_TOGETHER, (scripts) => scripts.includes(script)) ?? script}`;
  }
  // The entry imports this on a server too, where Lit must not load.
  if (id.endsWith("/i18n/added-messages.ts")) return "added-messages";

  const reached = new Set([id]);
  for (const module of reached) graph.getModuleInfo(module)?.importers.forEach((it) => reached.add(it));
  const importers = [...reached];
  if (importers.some((module) => module.endsWith("/src/elements.ts"))) return "elements";

  const elements = importers.flatMap((module) => /\/([\w-]+)\/body\.ts$/.exec(module)?.[1] ?? []);
  if (elements.length === 0) return keyWhere(LATER, (pattern) => importers.some((it) => pattern.test(it)));
  return keyWhere(SCRIPTS, (users) => elements.every((it) => users.includes(it))) ?? "elements";
}

function keyWhere<Value>(table: Record<string, Value>, fits: (value: Value) => boolean): string | undefined {
  return Object.entries(table).find(([, value]) => fits(value))?.[0];
}

// A module's imports are needed by at least the same elements, so scripts import only later ones: no cycles.
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [{ debugName: "scripts", name: scriptOf, includeDependenciesRecursively: false }],
};
