import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Reading } from "../../client/live-query.ts";
import { loaded } from "../../ui/loaded.ts";
import type { Pager } from "../../ui/pager.ts";
import type { ConsoleText } from "../messages.ts";
import { href } from "../routes.ts";
import type { AddForm } from "./add-form.ts";
import type { Entry } from "./resources.ts";

/** What a page is drawn with. The pager and the form start afresh with each address. */
export interface PageContext {
  view: View;
  text: ConsoleText;
  pager: Pager;
  addForm: AddForm;
}

export interface Page {
  title: string;
  /** The key by which the API knows what the page shows. */
  key?: string;
  hint?: string;
  /** The pages above this one. */
  above?: Pick<Entry, "name" | "href">[];
  body: unknown;
}

/** A page about a project, list or task, titled by the end of its trail. */
export function scopePage(
  { view, text }: PageContext,
  trail: Reading<Entry[]>,
  key: string,
  body: () => unknown,
): Page {
  const isKnown = trail.data && trail.error?.code !== "NOT_FOUND";
  return {
    title: trail.data?.at(-1)?.name ?? key,
    key,
    above: [{ name: text("projects"), href: href() }, ...(trail.data?.slice(0, -1) ?? [])],
    body: isKnown ? body() : html`<div class="panel">${loaded(view, trail, () => nothing)}</div>`,
  };
}

export function sideBySide(editor: unknown, readOut: unknown): TemplateResult {
  return html`<div class="columns">
    <div class="stack">${editor}</div>
    ${readOut}
  </div>`;
}
