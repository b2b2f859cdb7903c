import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { loaded } from "../../ui/loaded.ts";
import { Pager } from "../../ui/pager.ts";
import { menuRow } from "../../fields/dialog-rows.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { tickBox } from "../parts/tick-box.ts";
import { messages as scopeMessages } from "../scopes/messages.ts";
import { projects, type ScopeLinks } from "../scopes/resources.ts";
import type { Role } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { ROLE_OPTIONS } from "./role-options.ts";

/** The projects that a new token names: none, or those that are ticked. */
export class ProjectChoice {
  readonly #view: View;
  readonly #pager: Pager;
  readonly #ticked = new Set<string>();
  #reach: "all" | "some" = "all";

  constructor(view: View) {
    this.#view = view;
    this.#pager = new Pager(view, { isNested: true });
  }

  /** Null means all, and for a PROVISIONER only those that it creates. */
  get keys(): string[] | null {
    return this.#reach === "all" ? null : [...this.#ticked];
  }

  render(role: Role): unknown {
    const meaning = ROLE_OPTIONS[role].projects;
    if (!meaning) return nothing;
    const isLimit = meaning === "limit";
    const view = this.#view;
    const text = view.text({ ...sharedMessages, ...messages });
    const menu = menuRow(view, {
      id: "reach",
      label: text("projects"),
      hint: this.keys?.join(", ") || text(isLimit ? "reachHint" : "ownProjectsHint"),
      options: [
        ["all", text(isLimit ? "allProjects" : "ownProjects")],
        ["some", text(isLimit ? "someProjects" : "ownAndSomeProjects")],
      ],
      errorOnceTried: this.keys?.length === 0 ? text(isLimit ? "tickOne" : "tickOneExtra") : undefined,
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
            ({ name, scope }) => tickBox(this.#view, this.#ticked, scope.project, name),
          )}
        </div>
      </div>
      ${this.#pager.footer(page, text("noProjectsYet"))}`;
  }
}
