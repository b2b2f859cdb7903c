import { z } from "zod";
import { sees } from "../../core/access.ts";
import { counted, quote, ReinsError } from "../../core/errors.ts";
import { visibleSnippetText } from "../../core/hidden-prompts.ts";
import { snippetId } from "../../core/ids.ts";
import type { SnippetRecord } from "../../core/records.ts";
import { undoChange } from "../../core/undo-change.ts";
import { eraseRows } from "../../log/erasing.ts";
import { anyOf } from "../../log/filter.ts";
import { defineKind, recordOf, unchanged, type DocumentSection, type Reference } from "../../log/kind.ts";
import { fields, optional } from "../documents/format.ts";
import { inProject } from "../scopes/references.ts";
import { checkIncluders } from "./check-includers.ts";
import { checkIncludes } from "./check-includes.ts";
import { checkDeletedAreNotIncluded, checkNotHeldByLock, checkOverridable } from "./check-snippets.ts";
import { requireMayEditSnippet, snippetDraft, snippetNotFound } from "./fields.ts";
import { agentsIncluding } from "./includers.ts";
import { snippets } from "./table.ts";

const overridesGlobalText: Reference<SnippetRecord, "SNIPPET"> = {
  to: "SNIPPET",
  linksOf: ({ projectId, key }) =>
    projectId === null ? [] : [{ ids: [snippetId(null, key)], missing: () => snippetNotFound(key) }],
  filter: (targets) => ({ key: anyOf(targets.flatMap((it) => (it.projectId === null ? it.key : []))) }),
  inUse({ key }, texts) {
    const message = `Snippet ${quote(key)} has a text of its own in ${counted(texts.length, "project")}. Delete it with force to delete those too.`;
    return new ReinsError("IN_USE", message);
  },
  onDelete: "DELETE",
};

const text = z.string().describe("What {{> key}} is replaced by.");

const inDocument = {
  key: "snippets",
  toEntry: ({ key, text, overridable }) => [key, { text, ...(overridable && { overridable }) }],
  fromEntry: ([key, entry], projectId) =>
    snippetDraft(projectId || null, key, entry as Partial<SnippetRecord>),
} satisfies Partial<DocumentSection<SnippetRecord>>;

export const snippetKind = defineKind({
  name: "SNIPPET",
  description: "A snippet's global text, or a project's own.",
  table: snippets,
  upgrade: unchanged,
  scope: { projectId: "projectId", snippetKey: "key" },
  references: [{ ...inProject("a snippet's text"), needsForce: "snippet text" }, overridesGlobalText],
  access: {
    read: sees,
    write: (viewer, change) => requireMayEditSnippet(viewer, recordOf(change).projectId),
  },
  rules: [checkNotHeldByLock, checkOverridable, checkDeletedAreNotIncluded, checkIncludes, checkIncluders],
  config: {
    cacheParts: { snippet: "/{snippet}", projectSnippet: "{project}/{snippet}" },
    reach: (change) => [{ projectId: recordOf(change).projectId }],
    agentsUsing: agentsIncluding,
  },
  listedByDefault: true,
  publicFields: (snippet, { viewer }) => ({
    text: visibleSnippetText(viewer, snippet),
    overridable: snippet.overridable,
  }),
  label: ({ projectId, key }, project) =>
    projectId === null ? `snippet ${quote(key)}` : `the text of snippet ${quote(key)} in ${project}`,
  revert: undoChange,
  proposing: { isReviewed: () => true },
  document: [
    {
      ...inDocument,
      in: "global",
      description: "Texts that prompts, messages and instructions include, by key.",
      isHiddenWithPrompts: true,
      value: fields({ text, overridable: optional(z.boolean(), "Lets each project have its own text.") }),
    },
    {
      ...inDocument,
      in: "project",
      description: "The project's own texts for overridable snippets, by key.",
      value: fields({ text }),
    },
  ],
  erase: eraseRows(snippets),
  nodeType: "Snippet",
});
