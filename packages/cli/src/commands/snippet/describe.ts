import type { PlaceFragment, SnippetFragment } from "../../generated/operations.ts";
import { inProject, scopeName } from "../../output/change-kinds.ts";

export function describeScope({ project, overridable }: SnippetFragment): string {
  if (project) return `project ${project.key}`;
  return overridable ? "global, overridable" : "global";
}

/** Names a text that includes a snippet, as in "instructions of list inbox in shop". */
export function describePlace(place: PlaceFragment): string {
  const { projectKey, snippetKey, path } = place;
  if (snippetKey !== null) return `snippet ${snippetKey}${inProject(projectKey)}`;
  return `${path.split("/")[1]} of ${ownerOf(place)}`;
}

function ownerOf(place: PlaceFragment): string {
  const { layer, projectKey, blueprintKey, profileKey } = place;
  if (layer === "BLUEPRINT") return `blueprint ${blueprintKey}`;
  if (profileKey !== null) return `profile ${profileKey} of ${blueprintKey}${inProject(projectKey)}`;
  return projectKey === null ? "the global override" : scopeName(place);
}
