import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { loaded } from "../../ui/loaded.ts";
import { titledPanel } from "../../ui/panel-parts.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { sideBySide, type PageContext } from "../parts/page.ts";
import { scopeHref, type ProjectScope, type Tab } from "../routes.ts";
import { scopeRows, type RowContent } from "./scope-rows.ts";
import { messages } from "./messages.ts";
import { tasksIn, type TaskRow } from "./resources.ts";

/** Keyed, so that a search or an open row of one place doesn't carry over to the next. */
export function tabContent(context: PageContext, scope: ProjectScope, tab: Tab): unknown {
  return keyed(scopeHref(scope), elementsOf(context, scope, tab));
}

function elementsOf(context: PageContext, scope: ProjectScope, tab: Tab): TemplateResult {
  const { project, list, task } = scope;
  const config = html`<reins-effective-config
    .project=${project}
    .list=${list}
    .task=${task}
  ></reins-effective-config>`;
  switch (tab) {
    case "lists":
      return html`<reins-lists .project=${project} href="#/projects/{project}/lists/{list}"></reins-lists>`;
    case "tasks":
      return taskPanel(context, scope);
    case "agents":
      return html`<reins-agent-profiles .project=${project}></reins-agent-profiles>`;
    case "profiles":
      return html`<reins-profiles .project=${project}></reins-profiles>`;
    case "snippets":
      return html`<reins-snippets .project=${project}></reins-snippets>`;
    case "defaults":
      return sideBySide(html`<reins-defaults .project=${project} .list=${list}></reins-defaults>`, config);
    case "settings":
      return sideBySide(
        html`<reins-task-settings .project=${project} .task=${task} open></reins-task-settings>`,
        config,
      );
    case "proposals":
      return html`<reins-proposals .project=${project}></reins-proposals>`;
    case "runs":
      return html`<reins-runs .project=${project} .list=${list} .task=${task}></reins-runs>`;
    case "history":
      return html`<reins-history .project=${project} .list=${list} .task=${task}></reins-history>`;
  }
}

function taskPanel(context: PageContext, scope: ProjectScope): TemplateResult {
  const { view, pager } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const reading = view.read(tasksIn(scope, { ...pager.request, locale: view.language }));
  const contentOf = ({ list, running, effectiveConfig: { agent, model, trial } }: TaskRow): RowContent => ({
    hint: scope.list ? undefined : list?.name,
    aside: html`${running ? html`<span class="badge accent">${text("running")}</span>` : nothing}
    ${trial?.arm === "TRIAL" ? html`<span class="badge accent">${text("inTrialArm", { number: String(trial.proposal) })}</span>` : nothing}
    ${agent ? html`<span class="badge truncate">${agent.name}</span>` : nothing}
    ${model ? html`<span class="badge truncate">${model}</span>` : nothing}`,
  });
  return titledPanel(
    text("tasks"),
    text("tasksHint"),
    pager.searchBox(text("searchTasks"), reading.data?.totalCount),
    loaded(view, reading, (page) => scopeRows(context, page, text("noTasks"), contentOf)),
  );
}
