import { html } from "lit";
import { loaded } from "../../ui/loaded.ts";
import { canDeploy } from "../../client/permissions.ts";
import { countText } from "../parts/count-text.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, searchBar, type Page, type PageContext } from "../parts/page.ts";
import { scopeRows, type RowContent } from "./scope-rows.ts";
import { messages } from "./messages.ts";
import { addForm } from "./name-forms.ts";
import { projects, type ProjectRow } from "./resources.ts";
import { welcomePage } from "./welcome-page.ts";

export function projectsPage(context: PageContext): Page {
  const { view, pager, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const reading = view.read(projects(pager.request, "page"));
  const add = (): void => dialog.open(addForm(view, "project"));
  const addButton = canDeploy(view) ? primaryButton(text("projectAdd"), add) : undefined;
  const hasNone = reading.data?.totalCount === 0 && !reading.error && !pager.hasSearched;
  if (hasNone && addButton) return welcomePage(context, addButton);

  const sizes = ({ lists, tasks }: ProjectRow): RowContent => ({
    aside: html`<span>
      ${countText(view, "lists", lists?.totalCount ?? 0)} ·
      ${countText(view, "tasks", tasks?.totalCount ?? 0)}
    </span>`,
  });
  return {
    title: text("projects"),
    hint: text("projectsHint"),
    actions: addButton,
    body: html`<div class="panel">
      ${searchBar(pager, text("searchProjects"), reading.data?.totalCount)}
      ${loaded(view, reading, (page) => scopeRows(context, page, text("noProjects"), sizes))}
    </div>`,
  };
}
