import type { PlaceFragment, SnippetFragment } from "../../generated/operations.ts";
import { inProject } from "../../output/change-kinds.ts";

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

function ownerOf({ layer, projectKey, listKey, taskKey, blueprintKey, profileKey }: PlaceFragment): string {
  if (layer === "BLUEPRINT") return `blueprint ${blueprintKey}`;
  if (profileKey !== null) return `profile ${profileKey} of ${blueprintKey}${inProject(projectKey)}`;
  if (taskKey !== null) return `task ${taskKey}${inProject(projectKey)}`;
  if (listKey !== null) return `list ${listKey}${inProject(projectKey)}`;
  return projectKey === null ? "the global override" : `project ${projectKey}`;
}
