import type { OverrideScope } from "./records.ts";

// A project's id is random and never reused. Every other id follows from it and from keys, so a record can
// be looked up, in its table or in the log, without knowing whether it exists.

/** No key holds a control character, so parts joined by one can't run together. */
export const ID_SEPARATOR = "\u001f";

/** The id of a list, a task or an agent switch. */
export function idInProject(projectId: string, key: string): string {
  return projectId + ID_SEPARATOR + key;
}

export function profileId(projectId: string | null, blueprintKey: string, key: string): string {
  return [projectId ?? "", blueprintKey, key].join(ID_SEPARATOR);
}

/** `ownerId` is the id of the project, list or task. */
export function overrideId(scope: OverrideScope, ownerId: string): string {
  return scope + ID_SEPARATOR + ownerId;
}

export const GLOBAL_OVERRIDE_ID = overrideId("GLOBAL", "");
