import { brokenBound, storedAt } from "@reins/settings/form";
import { html, type TemplateResult } from "lit";
import { exclamation } from "../ui/glyphs.ts";
import type { Control, Widget } from "./control.ts";
import type { MessageKey } from "./messages.ts";
import type { FormProblem } from "./types.ts";

/** What the form can tell by itself, or else what the server said. */
export function problemsOf(control: Control, widget: Widget): FormProblem[] {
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
