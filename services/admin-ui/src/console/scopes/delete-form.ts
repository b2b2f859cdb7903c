import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { ReinsError } from "../../client/request.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { proposableForm } from "../../proposing/proposable-form.ts";
import { outlookOf, type Outlook, type Proposable } from "../../proposing/proposable.ts";
import { loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { facts } from "../../ui/panel-parts.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import type { DialogForm, FormContent } from "../../ui/form-dialog.ts";
import type { OutcomeFragment } from "../parts/generated/writes.ts";
import { undoOf } from "../parts/undo.ts";
import { write } from "../parts/write.ts";
import { kindOf, type ProjectScope } from "../routes.ts";
import { DeleteListDocument, DeleteProjectDocument, DeleteTaskDocument } from "./generated/scopes.ts";
import { messages } from "./messages.ts";
import { contentsOf, storedScope, type Contents, type ScopeLink } from "./resources.ts";

/** `leaveTo` is where to go afterwards, if the open page is the one that is deleted. */
export function deleteForm(context: PageContext, { scope, name }: ScopeLink, leaveTo?: string): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  const kind = kindOf(scope);
  const resource = storedScope(scope);
  const basis = new Basis(context, {
    resource,
    fieldOf: (stored) => stored.name,
    seen: name,
    clashText: (stored) => text("renamedMeanwhile", { name: stored.name }),
  });

  async function remove(shown: Contents): Promise<void> {
    // Forced only when the person has been told that something goes with it.
    const answer = await basis.write((revision) => deleteScope(view, scope, revision, holdsAnything(shown)));
    if (leaveTo) location.replace(leaveTo);
    toast.done(
      () => text("deleted", { name }),
      undoOf(answer, {
        affectedBy: resource.affectedBy,
        isUntouched: async (send) => !(await resource.load(send)),
      }),
    );
  }

  return (failure) => {
    const standing = basis.read();
    const contents = standing.data === false ? undefined : view.read(contentsOf(scope));
    const data = contents?.data;
    const isRunning = kind === "task" && !!data?.running;
    const details = (found: Contents): unknown =>
      isRunning
        ? notice("warning", text("taskIsRunning"))
        : holdsAnything(found)
          ? counts(view, found)
          : nothing;
    const form: FormContent = {
      title: text("deleteTitle", { name }),
      fields: html`<p class="field">${text(`${kind}DeleteHint`)}</p>
        ${contents ? loaded(view, contents, details) : nothing}`,
      summary: standing.notice,
      failureText: failureTextOf(view, failure),
      submit: {
        label: text(`${kind}Delete`),
        isDangerous: true,
        run: data && !isRunning && !standing.isBlocked ? () => remove(data) : undefined,
      },
    };
    const { project, list, task } = scope;
    if (!list || task) return form;

    const change: Proposable = {
      project,
      subject: { kind: "list", project, list },
      async write(send, mode) {
        const force = !!data && holdsAnything(data);
        const input = { project, key: list, force, expectedRevision: basis.revision, ...mode };
        return (await send(DeleteListDocument, { input })).result;
      },
    };
    return proposableForm(
      view,
      { change, outlook: view.read(listDeletion(project, list)).data, failure },
      form,
    );
  };
}

/** A rule covers a list's defaults and not the list, so only a dry run tells whether deleting it needs a review. */
function listDeletion(project: string, key: string): Resource<Outlook> {
  return {
    key: ["consoleListDeletion", project, key],
    load: async (send) =>
      outlookOf(
        (await send(DeleteListDocument, { input: { project, key, force: true, dryRun: true } })).result,
      ),
    affectedBy: (change) => affectsScope(change, { project, list: key }),
    alsoFollows: ["REVIEW_RULE"],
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

function deleteScope(
  view: View,
  { project, list, task }: ProjectScope,
  revision: number,
  force: boolean,
): Promise<{ result: OutcomeFragment }> {
  if (task) return write(view, DeleteTaskDocument, { project, key: task, revision });
  if (list)
    return write(view, DeleteListDocument, {
      input: { project, key: list, force, expectedRevision: revision },
    });
  return write(view, DeleteProjectDocument, { key: project, force, revision });
}

/** The dialog itself shows a run or contents that had only just arrived. */
function failureTextOf(view: View, failure: ReinsError | undefined): string | undefined {
  if (failure?.code === "IN_USE") return view.text(messages)("gainedContents");
  return failure?.code === "TASK_RUNNING" ? "" : unlessConflict(failure);
}
