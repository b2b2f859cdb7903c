import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { loaded } from "../../ui/loaded.ts";
import { facts } from "../../ui/panel-parts.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { write } from "../parts/write.ts";
import { kindOf, type ProjectScope } from "../routes.ts";
import { DeleteListDocument, DeleteProjectDocument, DeleteTaskDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";
import { contentsOf, type Contents, type ScopeLink } from "./resources.ts";

const NOTHING: Contents = { lists: 0, tasks: 0, profiles: 0, running: 0 };

/** `leaveTo` is where to go afterwards, if the open page is the one that is deleted. */
export function deleteForm(
  { view, toast }: PageContext,
  { scope, name }: ScopeLink,
  leaveTo?: string,
): DialogForm {
  const text = view.text(messages);
  const kind = kindOf(scope);

  async function remove(shown: Contents): Promise<void> {
    // Forced only when the person has been told that something goes with it.
    const revision = await deleteScope(view, scope, holdsAnything(shown));
    toast.done(text("deleted", { name }), revision);
    if (leaveTo) location.replace(leaveTo);
  }

  return () => {
    const contents = kind === "task" ? { data: NOTHING } : view.read(contentsOf(scope));
    const { data } = contents;
    return {
      title: text("deleteTitle", { name }),
      fields: html`<p class="field">${text(`${kind}DeleteHint`)}</p>
        ${loaded(view, contents, (found) => (holdsAnything(found) ? counts(view, found) : nothing))}`,
      submit: { label: text(`${kind}Delete`), isDangerous: true, run: data && (() => remove(data)) },
    };
  };
}

function holdsAnything(contents: Contents): boolean {
  return Object.values(contents).some((count) => count > 0);
}

function counts(view: View, contents: Contents): TemplateResult {
  const text = view.text({ ...sharedMessages, ...messages });
  const entries = (["lists", "tasks", "profiles", "running"] as const).map((what): [string, unknown] => [
    text(what === "running" ? "runsCancelled" : what),
    contents[what] && contents[what].toLocaleString(view.language),
  ]);
  return html`<div class="field counts" role="group" aria-labelledby="goes-with">
    <p class="label" id="goes-with">${text("goesWithIt")}</p>
    ${facts(entries)}
  </div>`;
}

async function deleteScope(
  view: View,
  { project, list, task }: ProjectScope,
  force: boolean,
): Promise<number | null> {
  const { result } = await (task
    ? write(view, DeleteTaskDocument, { project, key: task })
    : list
      ? write(view, DeleteListDocument, { project, key: list, force })
      : write(view, DeleteProjectDocument, { key: project, force }));
  return result.revision;
}
