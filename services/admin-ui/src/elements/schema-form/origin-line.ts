import { isArray, isGroup, isObject, membersOf, type Field } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import type { Control, Widget } from "./control.ts";
import { action, padlock } from "./inputs/buttons.ts";
import { asText } from "./labels.ts";

/** Says where a field's value comes from and what it hides, with the ways back. */
export function originLine(control: Control, widget: Widget): TemplateResult {
  const { field, form, state, rowOptions, t, id, lockedBy } = control;
  const isOwn = field.origin === "own";
  const link = (name: string, content: string, value: unknown): TemplateResult =>
    action({
      look: "link",
      name,
      content,
      onClick() {
        control.replace(value);
        form.focus(`${id}-field`);
      },
    });

  const isMember = !rowOptions.tools && typeof field.place.key !== "number" && widget.resets !== false;
  // In a row there is nothing to go back to, unless the schema has a default or needs no value.
  const hasWayBack = !field.inList || !field.place.required || field.beneath !== undefined || field.secret;
  const mayReset = control.replaceable && isMember && ((isOwn && hasWayBack) || state.typing?.left);
  const mayBeNull = control.replaceable && field.nullable && field.value !== null && !widget.isMenu?.(field);
  const reset = field.secret && field.own !== null ? "clear" : "reset";
  return html`<div class="origin" part="origin">
    <span id="${id}-origin">
      ${lockedBy === undefined ? origin(control, widget) : html`<span class="state">${padlock}${t("lockedBy", { by: lockedBy })}</span>`}
    </span>
    ${mayReset ? link(t(`${reset}Named`, { label: control.label }), t(reset), undefined) : nothing}
    ${mayBeNull ? link(t("setNullNamed", { label: control.label }), t("setNull"), null) : nothing}
    ${isOwn && !field.inList && !control.isHeld && isStoredWhole(field, widget) ? form.fieldActions?.(field.path) : nothing}
  </div>`;
}

function origin(control: Control, widget: Widget): unknown {
  const { field, t } = control;
  const { origin, beneath, value } = field;
  const state = (text: string, look = ""): TemplateResult => html`<span class="state ${look}">${text}</span>`;
  if (origin === undefined && field.place.required && field.variant.type !== "object")
    return state(t("required"));
  // What can be removed was set here, and a list is inherited or set as a whole.
  if (field.inList || control.rowOptions.tools) return nothing;
  // The members of a group speak for themselves.
  const hasMembers = field.variant.type === "object" && !field.secret && value !== null;
  if (hasMembers && origin !== "own" && !field.onDemand && !widget.isMenu?.(field)) return nothing;
  if (origin === undefined) return state(t("unset"));

  // A text box and a menu say so themselves.
  const isBox = field.variant.type === "string" || field.variant.type === "number";
  const showsNull = value === null && !isBox && !widget.isMenu?.(field);
  const suffix = showsNull ? `: ${t("noValueWord")}` : "";
  if (origin !== "own") return state(t(origin) + suffix);
  const hidden = beneath && describe(beneath.value, control, widget);
  return html`${state(t("own") + suffix, "own")}
  ${hidden ? html`<span class="beneath" title=${hidden}>${t(beneath.layer === null ? "defaultIs" : "inheritedIs", { value: hidden })}</span>` : nothing}`;
}

function describe(value: unknown, control: Control, widget: Widget): string | undefined {
  const { t } = control;
  if (value === null) return t("noValueWord");
  const described = widget.describe?.(value, control);
  if (described !== undefined || (isGroup(value) && widget.body)) return described;
  if (value === "" || (isArray(value) && value.length === 0)) return t("empty");
  if (!isArray(value)) return isObject(value) ? JSON.stringify(value) : asText(value);
  return value.some((item) => typeof item === "object")
    ? t("rowCount", { count: value.length })
    : value.join(", ");
}

/** A plain group is only the sum of its members, which get the editor's actions themselves. */
function isStoredWhole(field: Field, widget: Widget): boolean {
  if (!isGroup(field.own) || !widget.body) return true;
  return Object.keys(field.own).length === 0 || membersOf(field).tags.length > 0;
}
