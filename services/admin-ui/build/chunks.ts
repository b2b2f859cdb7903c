import type { Rolldown } from "vite";

const EDITORS = ["agent-profiles", "defaults", "task-settings", "list-settings", "profile-editor"];
const READERS = ["blueprints", "effective-config", "runs", "history"];

/**
 * Left alone, the bundler makes a script for each set of elements that share a module: dozens of tiny ones,
 * which compress badly. Here a module goes into the first script that is for all the elements which need it to
 * start, or else into the one that every page loads. `test/size.test.ts` checks the result.
 */
const SCRIPTS: Record<string, string[]> = {
  form: ["schema-form"],
  picker: ["agent-picker"],
  blueprints: ["blueprints"],
  history: ["history"],
  agents: ["agent-profiles"],
  profile: ["profile-editor"],
  list: ["list-settings"],
  rows: ["lists", "profiles"],
  cascade: ["effective-config", "runs"],
  overrides: ["defaults", "task-settings", "list-settings"],
  dialog: ["list-settings", "lists", "profiles"],
  fields: EDITORS,
  values: [...READERS, "profile-editor"],
};

function scriptOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  // The entry imports this on a server too, where Lit must not load.
  if (id.endsWith("/i18n/added-messages.ts")) return "added-messages";

  const importers = new Set([id]);
  for (const module of importers) graph.getModuleInfo(module)?.importers.forEach((it) => importers.add(it));
  if ([...importers].some((module) => module.endsWith("/src/elements.ts"))) return "elements";

  const elements = [...importers].flatMap((module) => /\/([\w-]+)\/body\.ts$/.exec(module)?.[1] ?? []);
  if (elements.length === 0) return;
  const [name] = Object.entries(SCRIPTS).find(([, users]) => elements.every((it) => users.includes(it))) ?? [];
  return name ?? (elements.length > 1 ? "elements" : elements[0]);
}

// A module's imports are needed by at least the same elements, so scripts import only later ones: no cycles.
export const codeSplitting: Rolldown.CodeSplittingOptions = {
  groups: [{ debugName: "scripts", name: scriptOf, includeDependenciesRecursively: false }],
};
