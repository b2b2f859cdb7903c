import { html, nothing, type TemplateResult } from "lit";
import { ElementBody } from "../../base/element-body.ts";
import type { Scope } from "../../client/resource.ts";
import { draftOf } from "../../editing/draft-of.ts";
import editorStyles from "../../fields/editor.css?inline";
import { saveForm } from "../../fields/save-form.ts";
import { overrideFields, readMenus } from "../../overrides/override-form.ts";
import { overrideOf } from "../../overrides/override-resource.ts";
import chipStyles from "../../ui/chips.css?inline";
import { both, loaded, missingAttribute } from "../../ui/loaded.ts";
import { allowedModelsField } from "./allowed-models-field.ts";
import styles from "./defaults.css?inline";
import type { ReinsDefaults } from "./defaults.ts";
import { messages } from "./messages.ts";

export class DefaultsBody extends ElementBody<ReinsDefaults> {
  override readonly styles = [editorStyles, chipStyles, styles];

  override render(): TemplateResult {
    const text = this.view.text(messages);
    const { project, list } = this.host;
    const title = list != null ? "listDefaults" : project != null ? "projectDefaults" : "globalDefaults";
    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <div class="lead">
          <h2 class="title" id="title" part="title">${text(title)}</h2>
          <p class="hint">${text(`${title}Hint`)}</p>
        </div>
      </div>
      ${this.#form()}
    </div>`;
  }

  #form(): TemplateResult {
    const { view } = this;
    const { project, list } = this.host;
    // A host whose key hasn't loaded yet must not end up editing the wider scope.
    if (project === "" || (list != null && !project)) return missingAttribute(view, "project");
    if (list === "") return missingAttribute(view, "list");

    const scope: Scope = { ...(project && { project }), ...(list && { list }) };
    return loaded(view, both(view.read(overrideOf(scope)), readMenus(view, scope)), ([override, menus]) => {
      const { readonly } = view;
      const draft = draftOf(view, override.target, "onSubmit");
      const editor = { view, draft, readonly };
      const [, models] = menus;
      return saveForm(view, { drafts: [draft], readonly }, [
        overrideFields(editor, override, menus),
        list ? nothing : allowedModelsField(editor, models),
      ]);
    });
  }
}
