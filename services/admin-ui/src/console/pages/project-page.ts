import { html, type TemplateResult } from "lit";
import { AddListDocument } from "./generated/pages.ts";
import { href, hrefOf, type ProjectTab } from "../routes.ts";
import { entryPanel } from "./entry-panel.ts";
import { scopePage, sideBySide, type Page, type PageContext } from "./page.ts";
import { lists, trailTo } from "./resources.ts";

export function projectPage(context: PageContext, project: string, tab: ProjectTab): Page {
  const { view, text } = context;
  const link = (to: ProjectTab, label: string): TemplateResult =>
    html`<a href=${href("projects", project, to)} aria-current=${to === tab ? "page" : "false"}>${label}</a>`;

  return scopePage(
    context,
    view.read(trailTo({ project })),
    project,
    () => html`
      <nav class="tabs" aria-label=${text("PROJECT")}>
        ${link("lists", text("lists"))} ${link("agents", view.t("agents"))}
        ${link("defaults", text("defaults"))}
      </nav>
      ${tabContent(context, project, tab)}
    `,
  );
}

function tabContent(context: PageContext, project: string, tab: ProjectTab): TemplateResult {
  const { view, text, pager } = context;
  if (tab === "agents")
    return html`<reins-agent-profiles class="narrow" project=${project}></reins-agent-profiles>`;
  if (tab === "defaults") {
    return sideBySide(
      html`<reins-defaults project=${project}></reins-defaults>`,
      html`<console-effective-config project=${project}></console-effective-config>`,
    );
  }
  const panel = entryPanel(context, {
    title: text("lists"),
    hint: text("listsHint"),
    whenEmpty: text("noLists"),
    entries: view.read(lists(project, pager.request)),
    addition: {
      kind: "list",
      save: (send, entry) => send(AddListDocument, { project, ...entry }),
      next: (list) => hrefOf({ project, list }),
    },
  });
  return html`<div class="narrow">${panel}</div>`;
}
