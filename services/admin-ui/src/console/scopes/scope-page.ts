import { html, nothing, type TemplateResult } from "lit";
import type { ReinsListSettings } from "../../elements/list-settings/list-settings.ts";
import { button } from "../../ui/button.ts";
import { loaded } from "../../ui/loaded.ts";
import { eraseSubjectButton } from "../erasures/erase-subject-form.ts";
import { canAdminister, canEdit } from "../../client/permissions.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import { projectRuleButton } from "../proposals/review-rules-page.ts";
import { sectionHref, keyOf, kindOf, scopeHref, TABS, type ProjectScope, type Tab } from "../routes.ts";
import { embedForm } from "../tokens/embed-form.ts";
import { actionsButton } from "./scope-actions.ts";
import { deletedProjectPage } from "./deleted-project-page.ts";
import { messages } from "./messages.ts";
import { addForm } from "./name-forms.ts";
import { pathTo, storageOf, wasDeleted, type PathStep } from "./resources.ts";
import { tabContent } from "./tab-content.ts";

/** The page of a project, a list or a task. */
export function scopePage(context: PageContext, scope: ProjectScope, tab: Tab): Page {
  const { view } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const path = view.read(pathTo(scope));
  const steps = path.error?.code === "NOT_FOUND" ? [] : (path.data ?? []);
  const current = steps.at(-1);
  const breadcrumbs = [{ name: text("projects"), href: sectionHref("projects") }, ...steps.slice(0, -1)];
  const tabs = TABS[kindOf(scope)].map((to) => ({
    name: text(to),
    href: scopeHref(scope, to),
    isOpen: to === tab,
  }));

  const key = keyOf(scope);
  if (!current) {
    const isGone = path.error?.code === "NOT_FOUND";
    const deletion = isGone ? view.read(wasDeleted({ project: scope.project })) : undefined;
    // Until that is known, the page can't say whether there is anything to see.
    const isUnsure = deletion && deletion.data === undefined && !deletion.error;
    const body = html`<div class="panel">${loaded(view, isUnsure ? {} : path, () => nothing)}</div>`;
    if (deletion?.data) return deletedProjectPage(context, scope, tab, body);
    return {
      title: key,
      breadcrumbs,
      tabs: path.error ? undefined : tabs,
      isGone,
      body,
    };
  }
  return {
    title: current.name,
    key,
    hint: current.revision === 0 ? unstoredTaskHint(context, scope) : storageHint(context, scope),
    breadcrumbs,
    tabs,
    actions: actions(context, current, tab, breadcrumbs.at(-1)?.href),
    body: tabContent(context, scope, tab),
  };
}

function unstoredTaskHint({ view }: PageContext, scope: ProjectScope): string | undefined {
  const isDeleted = view.read(wasDeleted(scope)).data;
  return isDeleted === undefined
    ? undefined
    : view.text(messages)(isDeleted ? "taskWasDeleted" : "taskNotStored");
}

/** Says nothing of a project in which limited tokens have stored nothing. */
function storageHint({ view }: PageContext, scope: ProjectScope): string | undefined {
  if (kindOf(scope) !== "project" || !canAdminister(view)) return undefined;
  const storage = view.read(storageOf(scope.project)).data;
  if (!storage?.usedBytes) return undefined;
  const inMiB = (bytes: number): number => Math.ceil((10 * bytes) / 2 ** 20) / 10;
  return view.text(messages)("storageUsed", {
    used: inMiB(storage.usedBytes),
    allowed: inMiB(storage.allowedBytes),
  });
}

function actions(context: PageContext, current: PathStep, tab: Tab, parentHref?: string): TemplateResult {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { scope } = current;
  const kind = kindOf(scope);
  const embed = (): void => dialog.open(embedForm(context, current));
  const added = tab === "lists" ? "list" : tab === "tasks" ? "task" : undefined;

  return html`${tab === "runs" ? eraseSubjectButton(context, scope.project) : nothing}
  ${tab === "proposals" && canAdminister(view) ? projectRuleButton(context, scope.project) : nothing}
  ${kind === "project" && canAdminister(view) ? button(text("embed"), embed) : nothing}
  ${kind === "list" ? listSettings(text("listSettings"), scope) : nothing}
  ${added && canEdit(view) ? primaryButton(text(`${added}Add`), () => dialog.open(addForm(view, added, current))) : nothing}
  ${current.revision > 0 ? actionsButton(context, current, parentHref) : nothing}`;
}

function listSettings(label: string, { project, list }: ProjectScope): TemplateResult {
  const show = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as ReinsListSettings).show();
  return html`<span>
    <button type="button" class="button" aria-haspopup="dialog" @click=${show}>${label}</button>
    <reins-list-settings .project=${project} .list=${list}></reins-list-settings>
  </span>`;
}
