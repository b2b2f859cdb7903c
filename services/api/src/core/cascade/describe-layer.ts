import { quote } from "../errors.ts";
import type { LayerRecord } from "../records.ts";

/** Names a layer for a message. `projectKey` counts only where the layer belongs to a project. */
export function describeLayer(layer: LayerRecord, projectKey: string | null): string {
  return layerLabel(layer, `project ${quote(projectKey ?? "")}`);
}

/** The same, given how to name its project. */
export function layerLabel(layer: LayerRecord, project: string): string {
  if (!("scope" in layer)) {
    const profile = `profile ${quote(layer.key)} of ${quote(layer.blueprintKey)}`;
    return layer.projectId === null ? `the global ${profile}` : `${profile} in ${project}`;
  }
  if (layer.taskKey !== null) return `task ${quote(layer.taskKey)} in ${project}`;
  if (layer.listKey !== null) return `list ${quote(layer.listKey)} in ${project}`;
  return layer.scope === "GLOBAL" ? "the global override" : project;
}
