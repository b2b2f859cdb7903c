import { html, nothing, unsafeCSS, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { baseStyles, ReinsElement } from "../../base/reins-element.ts";
import { saveStatus } from "../../fields/save-state.ts";
import { overrideForm, type OverrideForm } from "../../overrides/override-form.ts";
import type { OverrideFields } from "../../overrides/override-resource.ts";
import { chevron } from "../../ui/glyphs.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import styles from "./task-settings.css?inline";

const SAVE_DELAY_MS = 300;

/**
 * A collapsible section for what one task does differently from its list.
 *
 * @element reins-task-settings
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-error - Loading or saving failed.
 */
export class ReinsTaskSettings extends ReinsElement {
  static override styles = [baseStyles, unsafeCSS(styles)];

  /** The project's key. */
  @property() project?: string;
  /** The task's key. Reins needn't know the task yet. */
  @property() task?: string;
  /** The key of the list that the task inherits from, and is filed under when it is saved. */
  @property() list?: string;
  /** Whether the section is expanded. */
  @property({ type: Boolean, reflect: true }) open = false;

  protected override renderContent(): TemplateResult {
    const { view } = this;
    const { draft, body } = this.#form();
    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <h2 class="lead">
          <button
            type="button"
            class="disclosure"
            aria-expanded=${this.open}
            @click=${() => (this.open = !this.open)}
          >
            ${chevron}
            <span class="summary">
              <span class="title" id="title" part="title">${view.t("taskSettings")}</span>
              ${draft ? this.#count(draft.fields) : nothing}
            </span>
          </button>
        </h2>
        ${saveStatus(view, draft)}
      </div>
      ${body}
    </div>`;
  }

  #form(): OverrideForm {
    const { view, project, list, task } = this;
    if (!project || !task) return { body: missingAttribute(view, project ? "task" : "project") };
    const scope = { project, ...(list && { list }), task };
    return overrideForm(view, scope, { collapsed: !this.open, saveDelayMs: SAVE_DELAY_MS });
  }

  #count({ agent, model, instructions }: OverrideFields): TemplateResult {
    const { t } = this.view;
    const count = [agent, model, instructions?.trim()].filter(Boolean).length;
    return html`<span class="badge ${count ? "accent" : ""}"
      >${count ? t("overridden", { count }) : t("allInherited")}</span
    >`;
  }
}
