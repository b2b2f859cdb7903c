import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { loaded } from "../loaded.ts";
import { Pager } from "../pager.ts";
import { tickBox } from "../tick-box.ts";
import { messages } from "./messages.ts";
import { projectNames } from "./project-names.ts";

/** A dialog's list of projects to tick, with a search and pages. */
export class ProjectChecklist {
  readonly #view: View;
  readonly #pager: Pager;
  readonly #ticked: Set<string>;

  constructor(view: View, ticked: string[] = []) {
    this.#view = view;
    this.#pager = new Pager(view, { isNested: true });
    this.#ticked = new Set(ticked);
  }

  get keys(): string[] {
    return [...this.#ticked];
  }

  render(label: string): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    // Enter in the search box would submit the dialog.
    const onKey = (event: KeyboardEvent): unknown => event.key === "Enter" && event.preventDefault();
    return loaded(
      view,
      view.read(projectNames(this.#pager.request)),
      (page) =>
        html`<div class="field" role="group" aria-label=${label} @keydown=${onKey}>
            ${this.#pager.searchBox(text("checklistSearch"), page.totalCount)}
            <div class="checklist wide">
              ${repeat(
                page.nodes,
                ({ key }) => key,
                ({ key, name }) => tickBox(view, this.#ticked, key, name),
              )}
            </div>
          </div>
          ${this.#pager.footer(page, text("checklistEmpty"))}`,
    );
  }
}
