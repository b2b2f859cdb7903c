import type { Field } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { Control, type RowOptions, type Widget } from "./control.ts";
import type { Form } from "./form.ts";
import type { FieldState } from "./field-state.ts";
import { holdActions } from "./hold-notice.ts";
import { originLine } from "./origin-line.ts";
import { problemList, problemsOf } from "./problems.ts";
import { widgetFor } from "./widgets.ts";
import { variantMenu } from "./widgets/variants.ts";
import { helpOf } from "./labels.ts";

/** The dispatcher: finds the field's widget, and puts its label, origin and problems around it. */
export function renderField(
  form: Form,
  field: Field,
  state: FieldState,
  rowOptions: RowOptions = {},
  parent?: Control,
): TemplateResult {
  const control = new Control(form, field, state, rowOptions, parent);
  const { id, label } = control;
  // A box is never swapped for another kind while somebody types in it.
  const widget = (state.widget =
    rowOptions.widget ?? (state.typing && state.widget) ?? widgetFor(control)) as Widget;
  const body = widget.body?.(control) ?? nothing;
  const problems = problemsOf(control, widget);
  if (control.isPending) form.setPending();
  const isRoot = !field.place.parent;
  if (isRoot) {
    const content = body === nothing ? html`<p class="empty">${form.t("noSettings")}</p>` : body;
    return html`<div id="${id}-field" class="top">
      ${problemList(id, problems)}${state.hold ? holdActions(control) : nothing}${variantMenu(control)}${content}
    </div>`;
  }

  const help = rowOptions.tools ? undefined : helpOf(control.field, form.locale);
  control.isInvalid = !rowOptions.error && problems.some(({ severity }) => severity !== "WARNING");
  const isGroup = body !== nothing;
  const kind = `${isGroup ? "group" : "single"} ${rowOptions.tools ? "row" : ""} ${widget.wide ? "stacked" : ""}`;
  return html`<div
    id="${id}-field"
    class="setting ${kind}"
    part="field"
    role=${isGroup ? "group" : nothing}
    aria-label=${isGroup ? label : nothing}
  >
    <div class="line">
      <div class="naming">
        ${rowOptions.heading ?? html`<label class="label" part="label" for=${id}>${label}</label>`}
        <p id="${id}-help" class="hint" part="help" ?hidden=${!help}>${help}</p>
      </div>
      <div class="input">${rowOptions.widget ? nothing : variantMenu(control)}${widget.input?.(control)}</div>
      ${state.hold ? holdActions(control) : originLine(control, widget)}
      ${rowOptions.tools ? html`<div class="tools">${rowOptions.tools}</div>` : nothing}
      ${problemList(id, problems)}
    </div>
    <div id="${id}-body" class="body" ?hidden=${!isGroup}>${body}</div>
  </div>`;
}
