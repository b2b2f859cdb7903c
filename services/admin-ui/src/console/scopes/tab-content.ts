import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { loaded } from "../../ui/loaded.ts";
import { titledPanel } from "../../ui/reading.ts";
import { messages as words } from "../parts/messages.ts";
import { sideBySide, type PageContext } from "../parts/page.ts";
import { placeHref, type Place, type Tab } from "../routes.ts";
import { entryRows, type RowContent } from "./entry-rows.ts";
import { messages } from "./messages.ts";
import { tasksIn, type TaskFacts } from "./resources.ts";

/** Keyed, so that a search or an open row of one place doesn't carry over to the next. */
export function tabContent(context: PageContext, place: Place, tab: Tab): unknown {
  return keyed(placeHref(place), elementsOf(context, place, tab));
}

function elementsOf(context: PageContext, place: Place, tab: Tab): TemplateResult {
  const { project, list, task } = place;
  const config = html`<reins-effective-config
    .project=${project}
    .list=${list}
    .task=${task}
  ></reins-effective-config>`;
  switch (tab) {
    case "lists":
      return html`<reins-lists .project=${project} href="#/projects/{project}/lists/{list}"></reins-lists>`;
    case "tasks":
      return taskPanel(context, place);
    case "agents":
      return html`<reins-agent-profiles .project=${project}></reins-agent-profiles>`;
    case "profiles":
      return html`<reins-profiles .project=${project}></reins-profiles>`;
    case "defaults":
      return sideBySide(html`<reins-defaults .project=${project} .list=${list}></reins-defaults>`, config);
    case "settings":
      return sideBySide(
        html`<reins-task-settings .project=${project} .task=${task} open></reins-task-settings>`,
        config,
      );
    case "runs":
      return html`<reins-runs .project=${project} .list=${list} .task=${task}></reins-runs>`;
    case "history":
      return html`<reins-history .project=${project} .list=${list} .task=${task}></reins-history>`;
  }
}

function taskPanel(context: PageContext, place: Place): TemplateResult {
  const { view, pager } = context;
  const text = view.text({ ...words, ...messages });
  const reading = view.read(tasksIn(place, { ...pager.request, locale: view.language }));
  const contentOf = ({ list, running, effectiveConfig: { agent, model } }: TaskFacts): RowContent => ({
    hint: place.list ? undefined : list?.name,
    aside: html`${running ? html`<span class="badge accent">${text("running")}</span>` : nothing}
    ${agent ? html`<span class="badge truncate">${agent.name}</span>` : nothing}
    ${model ? html`<span class="badge truncate">${model}</span>` : nothing}`,
  });
  return titledPanel(
    text("tasks"),
    text("tasksHint"),
    pager.searchBox(text("searchTasks"), reading.data?.totalCount),
    loaded(view, reading, (page) => entryRows(context, page, text("noTasks"), contentOf)),
  );
}
