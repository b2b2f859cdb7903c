import type { TemplateResult } from "lit";
import type { Action } from "../../ui/action-menu.ts";
import { eraseProjectForm } from "../erasures/erase-project-form.ts";
import { messages as erasureMessages } from "../erasures/messages.ts";
import { canAdminister, canDeploy, canEdit } from "../../client/permissions.ts";
import { menuButton, type PageContext } from "../parts/page.ts";
import { kindOf } from "../routes.ts";
import { deleteForm } from "./delete-form.ts";
import { messages } from "./messages.ts";
import { moveForm } from "./move-form.ts";
import { renameForm } from "./name-forms.ts";
import { queryForm } from "./query-form.ts";
import type { ScopeLink } from "./resources.ts";

/** The button that opens what can be done with a project, a list or a task. */
export function actionsButton(context: PageContext, link: ScopeLink, leaveTo?: string): TemplateResult {
  const label = context.view.text(messages)("actionsOf", { name: link.name });
  return menuButton(context, label, () => actionsOf(context, link, leaveTo));
}

function actionsOf(context: PageContext, link: ScopeLink, leaveTo?: string): Action[] {
  const { view, dialog } = context;
  const text = view.text(messages);
  const query = { label: `${text("query")}…`, run: () => dialog.open(queryForm(view, link.scope)) };
  const isProject = kindOf(link.scope) === "project";
  if (!(isProject ? canDeploy(view) : canEdit(view))) return [query];
  const rename = { label: text("rename"), run: () => dialog.open(renameForm(context, link)) };
  if (isProject && !canAdminister(view)) return [rename, query];
  const erase = {
    label: view.text(erasureMessages)("erase"),
    run: () => dialog.open(eraseProjectForm(context, link.scope.project)),
    isDangerous: true,
  };
  return [
    rename,
    ...(link.scope.task ? [{ label: text("move"), run: () => dialog.open(moveForm(context, link)) }] : []),
    query,
    {
      label: text("delete"),
      run: () => dialog.open(deleteForm(context, link, leaveTo)),
      isDangerous: true,
    },
    ...(isProject ? [erase] : []),
  ];
}
