import { html, nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import { draftOf } from "../../editing/draft-of.ts";
import type { Draft } from "../../editing/draft.ts";
import { changedPaths, own, type Tree } from "../../editing/tree.ts";
import { callEntries } from "../../fields/call-section.ts";
import editorStyles from "../../fields/editor.css?inline";
import { draftNotice, saveStatus } from "../../fields/save-state.ts";
import { overrideFields, readMenus } from "../../overrides/override-form.ts";
import { overrideOf, type OverrideFields, type ScopeOverride } from "../../overrides/override-resource.ts";
import { chevron } from "../../ui/glyphs.ts";
import { both, loaded, missingAttribute } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { messages } from "./messages.ts";
import styles from "./task-settings.css?inline";
import type { ReinsTaskSettings } from "./task-settings.ts";

const SAVE_DELAY_MS = 300;

export class TaskSettingsBody extends ElementBody<ReinsTaskSettings> {
  override readonly styles = [editorStyles, styles];

  override render(): TemplateResult {
    const { view } = this;
    const text = view.text(messages);
    const { draft, override, body } = this.#form();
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
              <span class="title" id="title" part="title">${text("taskSettings")}</span>
              ${draft && override ? this.#count(draft.fields, override) : nothing}
              ${override?.running ? html`<span class="badge">${text("taskRunning")}</span>` : nothing}
            </span>
          </button>
        </h2>
        ${saveStatus(view, draft)}
      </div>
      ${body}
    </div>`;
  }

  #form(): { draft?: Draft<OverrideFields>; override?: ScopeOverride; body: unknown } {
    const { view } = this;
    const { project, list, task, open } = this.host;
    if (!project || !task) return { body: missingAttribute(view, project ? "task" : "project") };
    const scope = { project, ...(list && { list }), task };
    const reading = view.read(overrideOf(scope));
    const menus = open ? readMenus(view, scope) : undefined;
    const override = reading.data;
    if (!override) return { body: open || reading.error ? loaded(view, reading, () => nothing) : nothing };

    const draft = draftOf(view, override.target, SAVE_DELAY_MS);
    // Collapsed, it loads no menus, and shows failures alone.
    if (!menus) return { draft, override, body: loaded(view, reading, () => draftNotice(view, draft)) };

    const editor = { view, draft, readonly: view.readonly || override.running };
    const body = loaded(
      view,
      both(reading, menus),
      ([, offered]) =>
        html`${override.running ? notice("warning", view.text(messages)("taskRunningHint")) : nothing}
        ${overrideFields(editor, override, offered)} ${draftNotice(view, draft)}`,
    );
    return { draft, override, body };
  }

  #count(fields: OverrideFields, { inherited }: ScopeOverride): TemplateResult {
    const text = this.view.text(messages);
    const { agent, model, instructions, values } = fields;
    const settings = own(values, (agent ?? inherited.agent)?.blueprint ?? "") as Tree | undefined;
    const count = [
      agent,
      model,
      instructions?.trim(),
      ...callEntries(fields),
      ...changedPaths({}, settings ?? {}, ""),
    ].filter(Boolean).length;
    return html`<span class="badge ${count ? "accent" : ""}"
      >${count ? text("overridden", { count }) : text("allInherited")}</span
    >`;
  }
}
