import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { loaded } from "../../ui/loaded.ts";
import { Pager } from "../../ui/pager.ts";
import { menuRow } from "../../fields/dialog-rows.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { messages as scopeMessages } from "../scopes/messages.ts";
import { projects, type ScopeLinks, type ScopeLink } from "../scopes/resources.ts";
import { messages } from "./messages.ts";

/** All projects, or those that are ticked. */
export class ProjectChoice {
  readonly #view: View;
  readonly #pager: Pager;
  readonly #ticked = new Set<string>();
  #reach: "all" | "some" = "all";

  constructor(view: View) {
    this.#view = view;
    this.#pager = new Pager(view, { isNested: true });
  }

  /** Null means all. */
  get keys(): string[] | null {
    return this.#reach === "all" ? null : [...this.#ticked];
  }

  render(): TemplateResult {
    const view = this.#view;
    const text = view.text({ ...sharedMessages, ...messages });
    const menu = menuRow(view, {
      id: "reach",
      label: text("projects"),
      hint: this.keys?.join(", ") || text("reachHint"),
      options: [
        ["all", text("allProjects")],
        ["some", text("someProjects")],
      ],
      errorOnceTried: this.keys?.length === 0 ? text("tickOne") : undefined,
      value: this.#reach,
      onChange: (reach) => (this.#reach = reach),
    });
    const reading = this.keys && view.read(projects(this.#pager.request, "token"));
    return html`${menu}${reading ? loaded(view, reading, (page) => this.#list(page)) : nothing}`;
  }

  #list(page: ScopeLinks): TemplateResult {
    const text = this.#view.text({ ...scopeMessages, ...messages });
    // Enter in the search box would create the token.
    const onKey = (event: KeyboardEvent): unknown => event.key === "Enter" && event.preventDefault();
    return html`<div class="field" role="group" aria-label=${text("someProjects")} @keydown=${onKey}>
        ${this.#pager.searchBox(text("searchProjects"), page.totalCount)}
        <div class="checklist wide">
          ${repeat(
            page.nodes,
            ({ href }) => href,
            (project) => this.#box(project),
          )}
        </div>
      </div>
      ${this.#pager.footer(page, text("noProjectsYet"))}`;
  }

  #box({ name, scope: { project } }: ScopeLink): TemplateResult {
    const toggle = (): void => {
      if (!this.#ticked.delete(project)) this.#ticked.add(project);
      this.#view.update();
    };
    return html`<label class="choice" title=${project}>
      <input type="checkbox" .checked=${live(this.#ticked.has(project))} @change=${toggle} />
      <span class="truncate">${name}</span>
    </label>`;
  }
}
