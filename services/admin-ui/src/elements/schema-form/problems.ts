import { brokenBound, isObject } from "@reins/settings/form";
import { html, type TemplateResult } from "lit";
import { exclamation } from "../../ui/glyphs.ts";
import type { Control, Widget } from "./control.ts";
import { holdMessage } from "./hold-notice.ts";
import type { MessageKey } from "./messages.ts";
import type { FormProblem } from "./types.ts";

/** What the form can tell by itself, or else what the server said. */
export function problemsOf(control: Control, widget: Widget): FormProblem[] {
  const { field, form, state, rowOptions, t } = control;
  const claimed = form.claimProblems(field.path);
  // What was reported is about the value, which has something else here.
  const reported = claimed.filter(({ content }) => content || !control.isHeld);
  const { typing } = state;
  const unreadable =
    typing && "error" in typing.parsed && !control.disabled ? t(typing.parsed.error) : undefined;
  const outOfBounds = boundsError(control, widget);
  const held = holdMessage(control);

  const error = rowOptions.error ?? unreadable ?? outOfBounds ?? (control.disabled ? undefined : held);
  if (error) form.setInvalid(control.id, control.parent ? `${control.label}: ${error}` : error);
  // Nobody is corrected in the middle of a word.
  const shown =
    rowOptions.error ??
    (typing && !typing.left
      ? undefined
      : (unreadable ?? (reported.some(({ message }) => message) ? undefined : outOfBounds)));
  if (shown) return [{ path: field.path, message: shown }, ...reported];
  return held ? [{ path: field.path, message: held, severity: "WARNING" }, ...reported] : reported;
}

function boundsError(control: Control, widget: Widget): string | undefined {
  const { field, t } = control;
  // An object's size depends on the other layers too.
  if (field.origin !== "own" || control.disabled || isObject(field.own)) return undefined;
  // A blank that nobody has touched is no mistake.
  if (control.state.hold?.isMeant === false) return undefined;
  const [keyword, limit = 0] = brokenBound((name) => field.keyword(name), field.own) ?? [];
  const inWords = typeof field.own === "number" ? widget.describe?.(limit, control) : undefined;
  return keyword && t(keyword as MessageKey, { limit: inWords ?? limit });
}

export function problemList(id: string, problems: FormProblem[]): TemplateResult {
  return html`<div id="${id}-problems" class="problems" aria-live="polite">
    ${problems.map(
      ({ message, severity, content }) =>
        content ??
        html`<p class=${severity === "WARNING" ? "warning" : ""} part="problem">
          ${exclamation}<span>${message}</span>
        </p>`,
    )}
  </div>`;
}
