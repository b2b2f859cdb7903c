import { html, type TemplateResult } from "lit";
import { dots, type Action } from "../../ui/action-menu.ts";
import { canAdminister, canEdit } from "../parts/abilities.ts";
import type { PageContext } from "../parts/page.ts";
import { kindOf } from "../routes.ts";
import { deleteQuestion } from "./delete-question.ts";
import { messages } from "./messages.ts";
import { renameQuestion } from "./name-questions.ts";
import { queryQuestion } from "./query-question.ts";
import type { Entry } from "./resources.ts";

/** The button that opens what can be done with a project, a list or a task. */
export function actionsButton(context: PageContext, entry: Entry, leaveTo?: string): TemplateResult {
  const label = context.view.text(messages)("actionsOf", { name: entry.name });
  return html`<button
    type="button"
    class="icon-only"
    aria-haspopup="menu"
    aria-label=${label}
    @click=${(event: MouseEvent) => context.menu.open(event, label, actionsOf(context, entry, leaveTo))}
  >
    ${dots}
  </button>`;
}

function actionsOf(context: PageContext, entry: Entry, leaveTo?: string): Action[] {
  const { view, questions } = context;
  const text = view.text(messages);
  const query = { label: `${text("query")}…`, run: () => questions.ask(queryQuestion(view, entry.place)) };
  if (!(kindOf(entry.place) === "project" ? canAdminister(view) : canEdit(view))) return [query];
  return [
    { label: text("rename"), run: () => questions.ask(renameQuestion(view, entry)) },
    query,
    {
      label: text("delete"),
      run: () => questions.ask(deleteQuestion(context, entry, leaveTo)),
      isDangerous: true,
    },
  ];
}
