import { html, nothing, type TemplateResult } from "lit";
import type { ReinsListSettings } from "../../elements/list-settings/list-settings.ts";
import { button } from "../../ui/button.ts";
import { loaded } from "../../ui/loaded.ts";
import { canAdminister, canEdit } from "../parts/abilities.ts";
import { messages as words } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import { HOME, keyOf, kindOf, placeHref, TABS, type Place, type Tab } from "../routes.ts";
import { embedQuestion } from "../tokens/embed-question.ts";
import { actionsButton } from "./entry-actions.ts";
import { messages } from "./messages.ts";
import { addQuestion } from "./name-questions.ts";
import { trailTo, type Step } from "./resources.ts";
import { tabContent } from "./tab-content.ts";

/** The page of a project, a list or a task. */
export function placePage(context: PageContext, place: Place, tab: Tab): Page {
  const { view } = context;
  const text = view.text({ ...words, ...messages });
  const trail = view.read(trailTo(place));
  const steps = trail.error?.code === "NOT_FOUND" ? [] : (trail.data ?? []);
  const here = steps.at(-1);
  const above = [{ name: text("projects"), href: HOME }, ...steps.slice(0, -1)];
  const tabs = TABS[kindOf(place)].map((to) => ({
    name: text(to),
    href: placeHref(place, to),
    isOpen: to === tab,
  }));

  const key = keyOf(place);
  if (!here) {
    const body = html`<div class="panel">${loaded(view, trail, () => nothing)}</div>`;
    return { title: key, above, tabs: trail.error ? undefined : tabs, body };
  }
  return {
    title: here.name,
    key,
    hint: here.revision === 0 ? text("taskNotStored") : undefined,
    above,
    tabs,
    actions: actions(context, here, tab, above.at(-1)?.href),
    body: tabContent(context, place, tab),
  };
}

function actions(context: PageContext, here: Step, tab: Tab, parentHref?: string): TemplateResult {
  const { view, questions } = context;
  const text = view.text(messages);
  const { place } = here;
  const kind = kindOf(place);
  const embed = (): void => questions.ask(embedQuestion(context, here));
  const added = tab === "lists" ? "list" : tab === "tasks" ? "task" : undefined;

  return html`${kind === "project" && canAdminister(view) ? button(text("embed"), embed) : nothing}
  ${kind === "list" ? listSettings(text("listSettings"), place) : nothing}
  ${added && canEdit(view) ? primaryButton(text(`${added}Add`), () => questions.ask(addQuestion(view, added, place))) : nothing}
  ${here.revision > 0 ? actionsButton(context, here, parentHref) : nothing}`;
}

function listSettings(label: string, { project, list }: Place): TemplateResult {
  const show = ({ target }: Event): void =>
    ((target as Element).nextElementSibling as ReinsListSettings).show();
  return html`<span>
    <button type="button" class="button" aria-haspopup="dialog" @click=${show}>${label}</button>
    <reins-list-settings .project=${project} .list=${list}></reins-list-settings>
  </span>`;
}
