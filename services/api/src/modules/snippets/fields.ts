import { isSnippetKey } from "@reins/prompt/includes";
import { forbidden, requireAbility, type Viewer } from "../../core/access.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { snippetId } from "../../core/ids.ts";
import { badInput, checkKey, longText } from "../../core/input.ts";
import type { Draft } from "../../core/records.ts";

// The rules for what a caller sends, whether in a mutation or in a document.

/** A blank text is an empty one: a slot that says nothing until a project fills it. */
export function snippetDraft(
  projectId: string | null,
  key: string,
  { text, overridable }: { text?: string | null; overridable?: boolean | null },
): Draft<"SNIPPET"> {
  checkKey(key, "/key");
  if (!isSnippetKey(key)) {
    const complaint = `is ${quote(key)}, which {{> key}} can't name. Start it with a letter or a digit, and use only those and . _ - /`;
    throw badInput("/key", complaint);
  }
  return {
    id: snippetId(projectId, key),
    projectId,
    key,
    text: longText(text, "/text") ?? "",
    overridable: overridable ?? false,
  };
}

export function requireMayEditSnippet(viewer: Viewer, projectId: string | null): void {
  requireAbility(viewer, projectId === null ? "editGlobal" : "edit");
  if (projectId === null && viewer.hidePrompts)
    throw forbidden("This token can't read global snippets, so it can't change them.");
}

export function snippetNotFound(key: string): ReinsError {
  const message = `Snippet ${quote(key)} doesn't exist. Create it first, with saveSnippet and no project.`;
  return new ReinsError("NOT_FOUND", message, "/key");
}
