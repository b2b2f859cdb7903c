import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { ReinsElement } from "../../base/reins-element.ts";
import type { Scope } from "../../client/resource.ts";
import { saveStatus } from "../../fields/save-state.ts";
import { overrideForm, type OverrideForm } from "../../overrides/override-form.ts";
import { missingAttribute } from "../../ui/loaded.ts";

/**
 * Edits the agent, model and instructions that everything in a scope starts from: the global ones, a
 * project's or a list's.
 *
 * @element reins-defaults
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-error - Loading or saving failed.
 */
export class ReinsDefaults extends ReinsElement {
  /** The project's key. Without it, the global defaults are edited. */
  @property() project?: string;
  /** The key of one of the project's lists. */
  @property() list?: string;

  protected override renderContent(): TemplateResult {
    const { view } = this;
    const { draft, body } = this.#form();
    const title =
      this.list != null ? "listDefaults" : this.project != null ? "projectDefaults" : "globalDefaults";
    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <div class="lead">
          <div class="title-line">
            <h2 class="title" id="title" part="title">${view.t(title)}</h2>
            ${saveStatus(view, draft)}
          </div>
          <p class="hint">${view.t(`${title}Hint`)}</p>
        </div>
      </div>
      ${body}
    </div>`;
  }

  #form(): OverrideForm {
    const { view, project, list } = this;
    // A host whose key hasn't loaded yet must not end up editing the wider scope.
    if (project === "" || (list != null && !project)) return { body: missingAttribute(view, "project") };
    if (list === "") return { body: missingAttribute(view, "list") };
    const scope: Scope = { ...(project && { project }), ...(list && { list }) };
    return overrideForm(view, scope);
  }
}
