import { isSecretPlaceholder, storedAt } from "@reins/settings/form";
import { html, nothing } from "lit";
import type { Control, Widget } from "../control.ts";
import { action } from "../inputs/buttons.ts";
import { describedBy, isLeaving, textBox } from "../inputs/text-box.ts";
import { asText } from "../labels.ts";
import { parseJson } from "./json.ts";

const MASK = "••••••••••••";

export const secret: Widget = {
  fits: (field) => field.secret,
  describe: (_, { t }) => t("aSecret"),
  input(control) {
    const { field, form, state, t, id } = control;
    const widgetState = state.widgetState<{ isReplacing: boolean }>();
    const isSealed =
      isSecretPlaceholder(field.value) ||
      (field.value != null && field.origin !== "own" && field.value !== "");
    if (isSealed && !widgetState.isReplacing && !state.typing) {
      const onClick = (): void => {
        widgetState.isReplacing = true;
        form.focus(id);
      };
      return html`<div class="secret">
        <input
          id=${id}
          class="control"
          part="control"
          readonly
          placeholder=${MASK}
          aria-label=${control.label}
          aria-describedby=${describedBy(control)}
        />
        ${control.disabled ? nothing : action({ look: "button", name: t("replaceNamed", { label: control.label }), content: t("replace"), onClick })}
      </div>`;
    }
    // The box stays for as long as it has the focus, though a save turns its text into a placeholder.
    return html`<div
      class="secret"
      @focusin=${() => (widgetState.isReplacing = true)}
      @focusout=${(event: Event) => {
        if (!isLeaving(event, control)) return;
        widgetState.isReplacing = false;
        form.update();
      }}
    >
      ${textBox(control, {
        type: "password",
        text: isSealed || field.own == null ? "" : asText(field.own),
        placeholder: isSealed ? t("newSecret") : "",
        parse: (text) => (text ? parse(text, control) : { value: keptWhenEmptied(control) }),
      })}
    </div>`;
  },
};

function parse(text: string, control: Control): ReturnType<typeof parseJson> {
  const takesText = control.field.variants.some(({ type }) => !type || type === "string");
  return takesText ? { value: text } : parseJson(text);
}

/** Emptying the box takes back what was typed. Only "Clear" removes a stored secret. */
function keptWhenEmptied({ field, state: { typing } }: Control): unknown {
  const before = typing ? typing.before : storedAt(field);
  return before === null || isSecretPlaceholder(before) ? before : undefined;
}
