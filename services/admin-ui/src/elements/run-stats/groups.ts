import type { View } from "../../base/view.ts";
import type { GroupKeysFragment, RunGrouping } from "./generated/run-stats.ts";
import { messages } from "./messages.ts";

export const FILTER_NAMES = ["project", "blueprint", "blueprintVersion", "model"] as const;
export type FilterName = (typeof FILTER_NAMES)[number];
export type Filter = Partial<Record<FilterName, string>>;

export const GROUPINGS = {
  agent: ["BLUEPRINT"],
  version: ["BLUEPRINT", "VERSION"],
  model: ["MODEL"],
  project: ["PROJECT"],
} satisfies Record<string, RunGrouping[]>;
export type Grouping = keyof typeof GROUPINGS;

/** What agents and projects are called, by their keys. */
export type Names = Partial<Record<FilterName, Map<string, string>>>;

/** What narrows the runs to one group. Undefined for the runs that have no agent, model or project, which no filter finds. */
export function filterOf(keys: GroupKeysFragment): Filter | undefined {
  const { projectKey, blueprintKey, blueprintVersion, blueprintVersionNumber, model } = keys;
  const entries = Object.entries({
    project: projectKey,
    blueprint: blueprintKey,
    blueprintVersion: blueprintVersionNumber ? `v${blueprintVersionNumber}` : blueprintVersion,
    model,
  }).filter(([, value]) => value);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function groupName(view: View, names: Names, by: Grouping, keys: GroupKeysFragment): string {
  const filter = filterOf(keys);
  if (!filter) return view.text(messages)(`statsWithout.${by === "version" ? "agent" : by}`);
  return FILTER_NAMES.flatMap((name) => (filter[name] ? nameOf(names, name, filter[name]) : [])).join(" ");
}

export function nameOf(names: Names, filterName: FilterName, key: string): string {
  return names[filterName]?.get(key) ?? key;
}
