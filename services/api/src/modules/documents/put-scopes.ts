import { childPointer } from "@reins/settings";
import type { Part } from "../../configs/parts.ts";
import { forbidden } from "../../core/access.ts";
import { quote, warning } from "../../core/errors.ts";
import { idInProject, overrideAddress, type OverrideAddress } from "../../core/ids.ts";
import { checkKey, shortText } from "../../core/input.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import { HOW_TO_BRING_BACK } from "../scopes/deleted-tasks.ts";
import { displayName, patchListFields } from "../scopes/fields.ts";
import { eachEntry, type Applying } from "./applying.ts";
import { sectionsIn, type GlobalEntry, type OverrideEntry, type ProjectEntry } from "./format.ts";
import { hidesInstructions, putOverride, putProfiles } from "./put-layers.ts";

export async function putGlobal(applying: Applying, entry: GlobalEntry, pointer: string): Promise<void> {
  await putOwnOverride(applying, overrideAddress(null), entry, pointer);
  await putProfiles(applying, null, entry.profiles, `${pointer}/profiles`);
  await putSections(applying, null, entry, pointer);
}

async function putSections(
  applying: Applying,
  projectId: string | null,
  owner: object,
  pointer: string,
): Promise<void> {
  for (const section of sectionsIn(applying.changes.kinds, projectId === null ? "global" : "project")) {
    const entries = Reflect.get(owner, section.key) as Map<string, unknown> | null | undefined;
    await eachEntry(entries, childPointer(pointer, section.key), (key, value, at) =>
      applying.at(at, () => {
        // Also where the text is the stored one, or the answer would confirm a guess.
        if (section.isHiddenWithPrompts && applying.changes.viewer.hidePrompts)
          throw forbidden(
            `This token can't read global ${section.key}, so it can't apply them. Leave them out.`,
          );
        const draft = section.fromEntry([key, value], projectId ?? "");
        applying.wish<RecordKind>({ kind: section.kind, id: draft.id, draft, pointer: at });
      }),
    );
  }
}

export async function putProject(
  applying: Applying,
  { id: projectId, key }: { id: string; key: string },
  entry: ProjectEntry,
  pointer: string,
): Promise<void> {
  await applying.at(pointer, () => {
    checkKey(key, "/key");
    const stored = applying.stored("PROJECT", projectId);
    const name = displayName(entry.name ?? undefined, stored?.name, key);
    const { quotaMb = null, provisionerId = null } = stored ?? {};
    const draft = { id: projectId, key, name, quotaMb, provisionerId };
    applying.wish({
      kind: "PROJECT",
      id: projectId,
      draft,
      pointer,
      silentOn: ["quotaMb", "provisionerId", ...unnamed(entry)],
    });
  });
  await putOwnOverride(applying, overrideAddress(projectId), entry, pointer);
  await putSections(applying, projectId, entry, pointer);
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
      const draft = { id, projectId, key: listKey, ...fields };
      applying.wish({ kind: "LIST", id, draft, pointer: at, silentOn: unnamed(list) });
    });
    await putOwnOverride(applying, overrideAddress(projectId, { listKey }), list, at);
  });

  await eachEntry(entry.tasks, `${pointer}/tasks`, async (taskKey, task, at) => {
    const id = idInProject(projectId, taskKey);
    if (applying.deletedTasks.has(id)) {
      const message = `Task ${quote(taskKey)} was deleted from project ${quote(key)}, so it is left out. ${HOW_TO_BRING_BACK}`;
      return applying.at(at, () => Promise.resolve([warning("TASK_DELETED", message)]));
    }
    await applying.at(at, () => {
      checkKey(taskKey, "/key");
      const title = shortText(task?.title, "/title") ?? null;
      const draft = { id, projectId, key: taskKey, listKey: task?.list ?? null, title };
      applying.wish({ kind: "TASK", id, draft, pointer: at });
    });
    await putOwnOverride(applying, overrideAddress(projectId, { taskKey }), task, at);
  });
}

function unnamed(entry: { name?: string | null } | null): string[] {
  return entry?.name == null ? ["name"] : [];
}

async function putOwnOverride(
  applying: Applying,
  address: OverrideAddress,
  owner: { override?: OverrideEntry | null } | null,
  ownerPointer: string,
): Promise<void> {
  const [entry, pointer] = [owner?.override, `${ownerPointer}/override`];
  if (entry !== undefined) await applying.at(pointer, () => putOverride(applying, address, entry, pointer));
}

/** Projects, lists and tasks are the host's, and stay. An override stays only for its secrets, or what is omitted. */
export async function prune(applying: Applying, stored: Part, pointer: string): Promise<void> {
  const { kinds } = applying.changes;
  const remove = (kind: RecordKind, records: AnyRecord[] = []): void => {
    for (const { id } of records)
      if (applying.lacks(kind, id)) applying.wish({ kind, id, draft: null, pointer: null });
  };
  remove("PROFILE", stored.PROFILE);
  for (const section of [...sectionsIn(kinds, "global"), ...sectionsIn(kinds, "project")]) {
    if (section.isHiddenWithPrompts && hidesInstructions(applying, null)) continue;
    const records: AnyRecord[] = stored[section.kind] ?? [];
    const isGlobal = (record: AnyRecord): boolean => kinds.scopeOf(section.kind, record).projectId === null;
    remove(
      section.kind,
      records.filter((it) => isGlobal(it) === (section.in === "global")),
    );
  }
  const lacking = (stored.OVERRIDE ?? []).filter(
    ({ id, taskKey }) =>
      applying.lacks("OVERRIDE", id) && (taskKey === null || !applying.document.omits?.includes("tasks")),
  );
  await Promise.all(
    lacking.map((it) =>
      applying.at(pointer, () => putOverride(applying, overrideAddress(it.projectId, it), null, null)),
    ),
  );
}
