import { html, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import type { Scope } from "../../client/resource.ts";
import { saveStatus } from "../../fields/save-state.ts";
import { overrideForm, type OverrideForm } from "../../overrides/override-form.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import type { ReinsDefaults } from "./defaults.ts";

export class DefaultsBody extends ElementBody<ReinsDefaults> {
  override render(): TemplateResult {
    const { view } = this;
    const { draft, body } = this.#form();
    const title =
      this.host.list != null
        ? "listDefaults"
        : this.host.project != null
          ? "projectDefaults"
          : "globalDefaults";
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
    const { view } = this;
    const { project, list } = this.host;
    // A host whose key hasn't loaded yet must not end up editing the wider scope.
    if (project === "" || (list != null && !project)) return { body: missingAttribute(view, "project") };
    if (list === "") return { body: missingAttribute(view, "list") };
    const scope: Scope = { ...(project && { project }), ...(list && { list }) };
    return overrideForm(view, scope);
  }
}
