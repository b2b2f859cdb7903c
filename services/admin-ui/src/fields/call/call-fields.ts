import { PARAMETER_NAMES } from "@reins/prompt/parameters";
import { html, nothing, type TemplateResult } from "lit";
import type { LayerFields } from "../../editing/layer-fields.ts";
import type { Editor } from "../editor.ts";
import styles from "./call-fields.css?inline";
import { fallbackModels } from "./fallback-models.ts";
import { messages } from "./messages.ts";
import type { CallSection } from "./section.ts";
import { parameterRow } from "./parameter-row.ts";
import { providerOptions } from "./provider-options.ts";

export function callFields(editor: Editor<LayerFields>, section: CallSection): TemplateResult {
  const { view } = editor;
  const text = view.text(messages);
  view.useStyles(styles);
  return html`<div class="call-fields">
    ${section.isBeneathAgent ? html`<p class="field hint">${text("callBeneathAgent")}</p>` : nothing}
    ${fallbackModels(editor, section)} ${PARAMETER_NAMES.map((name) => parameterRow(editor, section, name))}
    ${providerOptions(editor, section)}
  </div>`;
}
