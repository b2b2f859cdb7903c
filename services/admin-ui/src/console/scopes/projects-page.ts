import { html } from "lit";
import { loaded } from "../../ui/loaded.ts";
import { canAdminister } from "../parts/abilities.ts";
import { counted } from "../parts/counted.ts";
import { messages as words } from "../parts/messages.ts";
import { primaryButton, searchBar, type Page, type PageContext } from "../parts/page.ts";
import { entryRows, type RowContent } from "./entry-rows.ts";
import { messages } from "./messages.ts";
import { addQuestion } from "./name-questions.ts";
import { projects, type ProjectFacts } from "./resources.ts";
import { welcomePage } from "./welcome-page.ts";

export function projectsPage(context: PageContext): Page {
  const { view, pager, questions } = context;
  const text = view.text({ ...words, ...messages });
  const reading = view.read(projects(pager.request, "page"));
  const add = (): void => questions.ask(addQuestion(view, "project"));
  const addButton = canAdminister(view) ? primaryButton(text("projectAdd"), add) : undefined;
  const hasNone = reading.data?.totalCount === 0 && !reading.error && !pager.hasSearched;
  if (hasNone && addButton) return welcomePage(context, addButton);

  const sizes = ({ lists, tasks }: ProjectFacts): RowContent => ({
    aside: html`<span>
      ${counted(view, "lists", lists?.totalCount ?? 0)} · ${counted(view, "tasks", tasks?.totalCount ?? 0)}
    </span>`,
  });
  return {
    title: text("projects"),
    hint: text("projectsHint"),
    actions: addButton,
    body: html`<div class="panel">
      ${searchBar(pager, text("searchProjects"), reading.data?.totalCount)}
      ${loaded(view, reading, (page) => entryRows(context, page, text("noProjects"), sizes))}
    </div>`,
  };
}
