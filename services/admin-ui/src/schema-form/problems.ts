import { brokenBound, isObject } from "@reins/settings/form";
import { html, type TemplateResult } from "lit";
import { exclamation } from "../ui/glyphs.ts";
import type { Control, Widget } from "./control.ts";
import type { MessageKey } from "./messages.ts";
import type { FormProblem } from "./types.ts";

/** What the form can tell by itself, or else what the server said. */
export function problemsOf(control: Control, widget: Widget): FormProblem[] {
  const { field, form, memory, framing } = control;
  const reported = form.claimProblems(field.path);
  const { typing } = memory;
  const unreadable = typing && "error" in typing.parsed ? typing.parsed.error : undefined;
  const outOfBounds = boundsFault(control, widget);

  const fault = framing.fault ?? unreadable ?? outOfBounds;
  if (fault) form.complain(control.id, `${control.label}: ${fault}`);
  // Nobody is corrected in the middle of a word.
  const shown =
    framing.fault ??
    (typing && !typing.left ? undefined : (unreadable ?? (reported.length > 0 ? undefined : outOfBounds)));
  return shown ? [{ path: field.path, message: shown }, ...reported] : reported;
}

function boundsFault(control: Control, widget: Widget): string | undefined {
  const { field, t } = control;
  // An object's size depends on the other layers too.
  if (field.origin !== "own" || control.disabled || isObject(field.own)) return undefined;
  const [keyword, limit = 0] = brokenBound((name) => field.keyword(name), field.own) ?? [];
  const inWords = typeof field.own === "number" ? widget.describe?.(limit, control) : undefined;
  return keyword && t(keyword as MessageKey, { limit: inWords ?? limit });
}

export function problemList(id: string, problems: FormProblem[]): TemplateResult {
  return html`<div id="${id}-problems" class="problems" aria-live="polite">
    ${problems.map(
      ({ message, severity }) =>
        html`<p class=${severity === "WARNING" ? "warning" : ""} part="problem">
          ${exclamation}<span>${message}</span>
        </p>`,
    )}
  </div>`;
}
