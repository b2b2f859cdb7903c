import { html, nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { saveStatus } from "../../fields/save-state.ts";
import { overrideForm, type OverrideForm } from "../../overrides/override-form.ts";
import type { OverrideFields } from "../../overrides/override-resource.ts";
import { chevron } from "../../ui/glyphs.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import styles from "./task-settings.css?inline";
import type { ReinsTaskSettings } from "./task-settings.ts";

const SAVE_DELAY_MS = 300;

export class TaskSettingsBody extends ElementBody<ReinsTaskSettings> {
  override readonly styles = [styles];

  override render(): TemplateResult {
    const { view } = this;
    const { draft, body } = this.#form();
    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <h2 class="lead">
          <button
            type="button"
            class="disclosure"
            aria-expanded=${this.host.open}
            @click=${() => (this.host.open = !this.host.open)}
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
    const { view } = this;
    const { project, list, task } = this.host;
    if (!project || !task) return { body: missingAttribute(view, project ? "task" : "project") };
    const scope = { project, ...(list && { list }), task };
    return overrideForm(view, scope, { collapsed: !this.host.open, saveDelayMs: SAVE_DELAY_MS });
  }

  #count({ agent, model, instructions }: OverrideFields): TemplateResult {
    const { t } = this.view;
    const count = [agent, model, instructions?.trim()].filter(Boolean).length;
    return html`<span class="badge ${count ? "accent" : ""}"
      >${count ? t("overridden", { count }) : t("allInherited")}</span
    >`;
  }
}
