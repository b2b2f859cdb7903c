import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { snippetId } from "../../core/ids.ts";
import { badInput, patched, type Patch } from "../../core/input.ts";
import type { SnippetRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { deleteWithDependents } from "../../log/references.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { requireMayEditSnippet, snippetDraft } from "./fields.ts";

interface SnippetAddress extends GuardedInput {
  key: string;
  project?: string | null;
}

async function findForEdit(
  changes: ChangeSet,
  input: SnippetAddress,
): Promise<{ projectId: string | null; current: SnippetRecord | null }> {
  const projectId = await projectIdOf(changes, changes.viewer, input.project);
  // Also for a write that changes nothing, whose success would confirm a guess at a hidden text.
  requireMayEditSnippet(changes.viewer, projectId);
  const current = await changes.find("SNIPPET", snippetId(projectId, input.key));
  const subject = `${projectId === null ? "Snippet" : "The project's text of snippet"} ${quote(input.key)}`;
  checkExpectedRevision(input, current, subject, { snippet: current });
  return { projectId, current };
}

export async function saveSnippet(
  changes: ChangeSet,
  input: SnippetAddress & { text?: Patch<string>; overridable?: Patch<boolean> },
): Promise<{ snippet: SnippetRecord | null }> {
  const { projectId, current } = await findForEdit(changes, input);
  const text = patched(input.text, current?.text);
  if (projectId !== null && input.overridable != null)
    throw badInput("/overridable", "belongs to the global snippet. Leave out the project to set it.");
  const overridable = patched(input.overridable, current?.overridable);
  const draft = snippetDraft(projectId, input.key, { text, overridable });
  if (projectId === null || text !== null) return { snippet: changes.put("SNIPPET", current, draft) };
  changes.remove("SNIPPET", [current]);
  return { snippet: null };
}

export async function deleteSnippet(
  changes: ChangeSet,
  input: SnippetAddress & { force?: Patch<boolean> },
): Promise<{ deleted: boolean }> {
  const { current } = await findForEdit(changes, input);
  if (current && input.force) {
    changes.allow("MISSING_SNIPPET");
    changes.allow("FORCED", ({ id }) => id === current.id);
    await deleteWithDependents(changes, "SNIPPET", [current]);
  } else changes.remove("SNIPPET", [current]);
  return { deleted: current !== null };
}
