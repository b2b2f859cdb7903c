import type { OverrideRecord, OverrideScope } from "./records.ts";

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

export function snippetId(projectId: string | null, key: string): string {
  return idInProject(projectId ?? "", key);
}

/** `ownerId` is the id of the project, list or task. */
export function overrideId(scope: OverrideScope, ownerId: string): string {
  return scope + ID_SEPARATOR + ownerId;
}

export const GLOBAL_OVERRIDE_ID = overrideId("GLOBAL", "");

export type OverrideAddress = Pick<OverrideRecord, "id" | "scope" | "projectId" | "listKey" | "taskKey">;

/** The fields that say whose an override is: the global scope's, a project's, or one of its lists' or tasks'. */
export function overrideAddress(
  projectId: string | null,
  { listKey = null, taskKey = null }: { listKey?: string | null; taskKey?: string | null } = {},
): OverrideAddress {
  const key = taskKey ?? listKey;
  const scope = projectId === null ? "GLOBAL" : key === null ? "PROJECT" : taskKey === null ? "LIST" : "TASK";
  const ownerId = key === null ? (projectId ?? "") : idInProject(projectId ?? "", key);
  return { id: overrideId(scope, ownerId), scope, projectId, listKey, taskKey };
}

/** The ids of the project's profile that an override chooses and of the global one, either of which will do. */
export function chosenProfileIds({ projectId, agentBlueprint, agentProfile }: OverrideRecord): string[] {
  if (agentBlueprint === null || agentProfile === null) return [];
  return [projectId, null].map((scope) => profileId(scope, agentBlueprint, agentProfile));
}
