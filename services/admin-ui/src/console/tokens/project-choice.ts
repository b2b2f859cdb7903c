import { html, nothing } from "lit";
import type { View } from "../../base/view.ts";
import { menuRow } from "../../fields/dialog-rows.ts";
import { ProjectChecklist } from "../../ui/project-checklist/project-checklist.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Role } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { ROLE_OPTIONS } from "./role-options.ts";

/** The projects that a new token names: none, or those that are ticked. */
export class ProjectChoice {
  readonly #view: View;
  readonly #checklist: ProjectChecklist;
  #reach: "all" | "some" = "all";

  constructor(view: View) {
    this.#view = view;
    this.#checklist = new ProjectChecklist(view);
  }

  /** Null means all, and for a PROVISIONER only those that it creates. */
  get keys(): string[] | null {
    return this.#reach === "all" ? null : this.#checklist.keys;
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
    return html`${menu}${this.keys ? this.#checklist.render(text("someProjects")) : nothing}`;
  }
}
