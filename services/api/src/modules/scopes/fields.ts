import { COMMIT_TYPES } from "../../core/commit-types.ts";
import { quote } from "../../core/errors.ts";
import { idInProject } from "../../core/ids.ts";
import { badInput, patched, shortText, type Patch } from "../../core/input.ts";
import type { Draft, ListRecord, TaskRecord } from "../../core/records.ts";

// The rules for what a caller sends, whether in a mutation of its own or in a document.

export interface ListFieldsInput {
  name?: Patch<string>;
  workingDir?: Patch<string>;
  defaultCommitType?: Patch<string>;
}

export interface TaskFieldsInput {
  key: string;
  list?: Patch<string>;
  title?: Patch<string>;
}

/** The name of a project or a list: its key unless one is given, and never blank. */
export function displayName(
  sent: Patch<string>,
  stored: string | undefined,
  key: string,
  path = "/name",
): string {
  if (sent?.trim() === "") throw badInput(path, "can't be blank. Give a name, or null to use the key.");
  // An export gives the key as the name of what has none, and a key may end in a space.
  return sent === key ? key : (patched(shortText(sent, path), stored) ?? key);
}

export function patchListFields(
  input: ListFieldsInput,
  stored: ListRecord | null,
  key: string,
): Pick<ListRecord, keyof ListFieldsInput> {
  return {
    name: displayName(input.name, stored?.name, key),
    workingDir: patched(shortText(input.workingDir, "/workingDir"), stored?.workingDir),
    defaultCommitType: patched(commitType(input.defaultCommitType), stored?.defaultCommitType),
  };
}

export function listDraft(
  projectId: string,
  input: ListFieldsInput & { key: string },
  stored: ListRecord | null,
): Draft<"LIST"> {
  const { key } = input;
  return { id: idInProject(projectId, key), projectId, key, ...patchListFields(input, stored, key) };
}

export function taskDraft(
  projectId: string,
  { key, list, title }: TaskFieldsInput,
  stored: TaskRecord | null,
): Draft<"TASK"> {
  return {
    id: idInProject(projectId, key),
    projectId,
    key,
    listKey: patched(list, stored?.listKey),
    title: patched(shortText(title, "/title"), stored?.title),
  };
}

function commitType(sent: Patch<string>): Patch<string> {
  const type = shortText(sent, "/defaultCommitType");
  if (type == null || COMMIT_TYPES.includes(type)) return type;
  throw badInput("/defaultCommitType", `is ${quote(type)}, and must be one of ${COMMIT_TYPES.join(", ")}.`);
}
