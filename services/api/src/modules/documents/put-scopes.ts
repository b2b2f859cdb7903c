import { quote } from "../../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, idInProject, overrideId } from "../../core/ids.ts";
import { badInput, checkKey, shortText } from "../../core/input.ts";
import { displayName, patchListFields } from "../../core/record-fields.ts";
import { eachEntry, type Applying } from "./applying.ts";
import type { GlobalEntry, OverrideEntry, ProjectEntry } from "./format.ts";
import { putOverride, putProfiles, type OverridePlace } from "./put-layers.ts";
import type { StoredRecords } from "./stored-records.ts";

const NOWHERE = { projectId: null, listKey: null, taskKey: null };

export async function putGlobal(applying: Applying, entry: GlobalEntry, pointer: string): Promise<void> {
  await putOwnOverride(applying, { ...NOWHERE, id: GLOBAL_OVERRIDE_ID, scope: "GLOBAL" }, entry, pointer);
  await putProfiles(applying, null, entry.profiles, `${pointer}/profiles`);
  await eachEntry(entry.modelReplacements, `${pointer}/modelReplacements`, (key, sent, at) =>
    applying.at(at, () => {
      const [id, to] = [key.trim(), shortText(sent, "/to")];
      checkKey(id, "/from");
      if (to == null)
        throw badInput("/to", `is blank for ${quote(id)}. Name the model that takes its place.`);
      applying.put("MODEL_REPLACEMENT", id, { id, to }, at);
    }),
  );
}

export async function putProject(
  applying: Applying,
  { id: projectId, key }: { id: string; key: string },
  entry: ProjectEntry,
  pointer: string,
): Promise<void> {
  await applying.at(pointer, () => {
    checkKey(key, "/key");
    const name = displayName(entry.name ?? undefined, applying.stored("PROJECT", projectId)?.name, key);
    applying.put("PROJECT", projectId, { id: projectId, key, name }, pointer);
  });
  await putOwnOverride(
    applying,
    { ...NOWHERE, id: overrideId("PROJECT", projectId), scope: "PROJECT", projectId },
    entry,
    pointer,
  );
  await eachEntry(entry.enabled, `${pointer}/enabled`, (blueprintKey, enabled, at) =>
    applying.at(at, () => {
      const id = idInProject(projectId, blueprintKey);
      applying.put("AGENT_TOGGLE", id, { id, projectId, blueprintKey, enabled }, at);
    }),
  );
  await putProfiles(applying, projectId, entry.profiles, `${pointer}/profiles`);

  await eachEntry(entry.lists, `${pointer}/lists`, async (listKey, list, at) => {
    const id = idInProject(projectId, listKey);
    await applying.at(at, () => {
      checkKey(listKey, "/key");
      const fields = patchListFields(
        { ...list, name: list?.name ?? applying.stored("LIST", id)?.name },
        null,
        listKey,
      );
      applying.put("LIST", id, { id, projectId, key: listKey, ...fields }, at);
    });
    await putOwnOverride(
      applying,
      { ...NOWHERE, id: overrideId("LIST", id), scope: "LIST", projectId, listKey },
      list,
      at,
    );
  });

  await eachEntry(entry.tasks, `${pointer}/tasks`, async (taskKey, task, at) => {
    const id = idInProject(projectId, taskKey);
    await applying.at(at, () => {
      checkKey(taskKey, "/key");
      const title = shortText(task?.title, "/title") ?? null;
      applying.put("TASK", id, { id, projectId, key: taskKey, listKey: task?.list ?? null, title }, at);
    });
    await putOwnOverride(
      applying,
      { ...NOWHERE, id: overrideId("TASK", id), scope: "TASK", projectId, taskKey },
      task,
      at,
    );
  });
}

async function putOwnOverride(
  applying: Applying,
  place: OverridePlace,
  owner: { override?: OverrideEntry | null } | null,
  ownerPointer: string,
): Promise<void> {
  const [entry, pointer] = [owner?.override, `${ownerPointer}/override`];
  if (entry) await applying.at(pointer, () => putOverride(applying, place, entry, pointer));
}

/** Projects, lists and tasks are the host's, and stay. An override stays only for its secrets, or what is omitted. */
export async function prune(applying: Applying, stored: StoredRecords, pointer: string): Promise<void> {
  for (const kind of ["PROFILE", "AGENT_TOGGLE", "MODEL_REPLACEMENT"] as const) {
    for (const { id } of stored[kind]) if (applying.lacks(kind, id)) applying.put(kind, id, null, null);
  }
  const lacking = stored.OVERRIDE.filter(
    ({ id, taskKey }) =>
      applying.lacks("OVERRIDE", id) && (taskKey === null || !applying.document.omits?.includes("tasks")),
  );
  await Promise.all(
    lacking.map(({ id, scope, projectId, listKey, taskKey }) =>
      applying.at(pointer, () => putOverride(applying, { id, scope, projectId, listKey, taskKey }, {}, null)),
    ),
  );
}
