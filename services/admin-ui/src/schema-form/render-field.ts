import { blankOf, brokenBound, storedAt, type Field, type Variant } from "@reins/settings/form";
import { html, nothing, type TemplateResult } from "lit";
import { exclamation } from "../ui/glyphs.ts";
import { Control, type Framing, type Widget } from "./control.ts";
import type { Form } from "./form.ts";
import { menu } from "./inputs/menus.ts";
import type { Memory } from "./memory.ts";
import type { MessageKey } from "./messages.ts";
import { originLine } from "./origin-line.ts";
import type { FormProblem } from "./types.ts";
import { widgetFor } from "./widgets.ts";
import { helpOf, titleInWords } from "./wording.ts";

/** The dispatcher: finds the field's widget, and puts its label, origin and problems around it. */
export function renderField(form: Form, field: Field, memory: Memory, framing: Framing = {}): TemplateResult {
  const control = new Control(form, field, memory, framing);
  const { id, label } = control;
  // A box is never swapped for another kind while somebody types in it.
  const widget = (memory.widget =
    framing.widget ?? (memory.typing && memory.widget) ?? widgetFor(control)) as Widget;
  const body = widget.body?.(control) ?? nothing;
  const problems = problemsOf(control, widget);
  const isRoot = !field.place.parent;
  if (isRoot && widget.body) {
    const content = body === nothing ? html`<p class="empty">${form.t("noSettings")}</p>` : body;
    return html`<div id="${id}-field" class="top">
      ${problemList(id, problems)}${variantMenu(control)}${content}
    </div>`;
  }

  const help = framing.tools ? undefined : helpOf(control.field, form.locale);
  const isInvalid = (control.isInvalid =
    !framing.fault && problems.some(({ severity }) => severity !== "WARNING"));
  const isGroup = body !== nothing;
  const kind = `${isGroup ? "group" : "single"} ${framing.tools ? "row" : ""} ${widget.wide ? "stacked" : ""}`;
  return html`<div
    id="${id}-field"
    class="setting ${kind}"
    part="field"
    role=${isGroup ? "group" : nothing}
    aria-label=${isGroup ? label : nothing}
  >
    <div class="line ${isInvalid ? "invalid" : ""}">
      <div class="naming">
        ${framing.heading ?? html`<label class="label" part="label" for=${id}>${label}</label>`}
        <p id="${id}-help" class="hint" part="help" ?hidden=${!help}>${help}</p>
      </div>
      <div class="input">${framing.widget ? nothing : variantMenu(control)}${widget.input?.(control)}</div>
      ${originLine(control, widget)}
      ${framing.tools ? html`<div class="tools">${framing.tools}</div>` : nothing}
      ${problemList(id, problems)}
    </div>
    <div id="${id}-body" class="body" ?hidden=${!isGroup}>${body}</div>
  </div>`;
}

/** For a union that no tag tells apart. */
function variantMenu(control: Control): unknown {
  const { field, memory, t } = control;
  if (field.variants.length < 2 || field.secret) return nothing;
  const nameOf = ({ title, type, options }: Variant): string =>
    title ? titleInWords(title) : options ? t("options") : type ? t(type as MessageKey) : "JSON";
  const names = field.variants.map(nameOf);
  return menu(control, {
    label: t("typeOf", { label: control.label }),
    entries: names.map((name, value) => ({
      value,
      label: names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${value + 1}`,
    })),
    chosen: field.variants.indexOf(field.variant),
    disabled: !control.replaceable,
    onChoose(index) {
      memory.clear();
      memory.variant = index as number;
      control.set(blankOf(field.emptiedAs(memory.variant)));
    },
  });
}

/** What the form can tell by itself, or else what the server said. */
function problemsOf(control: Control, widget: Widget): FormProblem[] {
  const { field, form, memory, framing, t } = control;
  const reported = form.claimProblems(field.path);
  const { typing } = memory;
  const unreadable = typing && "error" in typing.parsed ? typing.parsed.error : undefined;
  const stored = field.variant.type === "object" ? undefined : storedAt(field);
  const bound =
    field.origin === "own" && !control.disabled
      ? brokenBound((name) => field.keyword(name), stored)
      : undefined;
  const limit =
    bound && ((typeof stored === "number" && widget.describe?.(bound.limit, control)) || bound.limit);
  const outOfBounds = bound && t(bound.keyword as MessageKey, { limit: limit ?? "" });

  const fault = framing.fault ?? unreadable ?? outOfBounds;
  if (fault) form.complain(control.id, `${control.label}: ${fault}`);
  // Nobody is corrected in the middle of a word.
  const shown =
    framing.fault ??
    (typing && !typing.left ? undefined : (unreadable ?? (reported.length > 0 ? undefined : outOfBounds)));
  return shown ? [{ path: field.path, message: shown }, ...reported] : reported;
}

function problemList(id: string, problems: FormProblem[]): TemplateResult {
  return html`<div id="${id}-problems" class="problems" aria-live="polite">
    ${problems.map(
      ({ message, severity }) =>
        html`<p class=${severity === "WARNING" ? "warning" : ""} part="problem">
          ${exclamation}<span>${message}</span>
        </p>`,
    )}
  </div>`;
}
