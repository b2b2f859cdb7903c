import { html, nothing } from "lit";
import { textRow } from "../../fields/dialog-rows.ts";
import { numberText } from "../../ui/amounts.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { notice } from "../../ui/notice.ts";
import { facts } from "../../ui/panel-parts.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import type { ErasedFragment } from "./generated/erasures.ts";
import { messages } from "./messages.ts";

interface Erasing {
  kind: "Subject" | "Project";
  title: () => string;
  /** The subject or the key, which the person has to type again. */
  name: string;
  send(dryRun: boolean): Promise<{ result: ErasedFragment }>;
  /** Drops what the console itself still holds of it. */
  onErased(): void;
}

/** Counts what would go, and then replaces the open form with the one that erases it. */
export async function countAndConfirm(context: PageContext, erasing: Erasing): Promise<void> {
  const { dialog } = context;
  const asking = dialog.form;
  const { result } = await erasing.send(true);
  // Counting a large project takes long enough for the person to cancel.
  if (dialog.form === asking) dialog.open(confirmForm(context, erasing, result));
}

function confirmForm({ view, toast }: PageContext, erasing: Erasing, counted: ErasedFragment): DialogForm {
  const text = view.text({ ...sharedMessages, ...messages });
  const { kind, title, name } = erasing;
  let typed = "";

  async function run(): Promise<void> {
    const { result } = await erasing.send(false);
    erasing.onErased();
    toast.done(() => text(result.done ? "erased" : "erasedInPart"));
  }

  const explanation = (heading: string, words: string): unknown =>
    html`<div class="field">
      <div class="lead">
        <h3 class="label"><strong>${heading}</strong></h3>
        <p>${words}</p>
      </div>
    </div>`;

  return () => ({
    title: title(),
    hint: text("eraseIsFinal"),
    isTextOnly: true,
    fields: html`${kind === "Subject" && counted.runs === 0 ? notice("warning", text("eraseNoRuns")) : nothing}
      <div class="field counts">
        ${facts([
          [text("runs"), numberText(view, counted.runs ?? 0)],
          [text("eraseChanges"), numberText(view, counted.changes ?? 0)],
        ])}
      </div>
      ${explanation(text("eraseGoes"), text(`erase${kind}Goes`))}
      ${explanation(text("eraseStays"), text(`erase${kind}Stays`))}
      ${explanation(text("eraseOutOfReach"), text("eraseOutOfReachList"))}`,
    summary: textRow(view, {
      id: "confirm",
      label: text("eraseConfirm", { name }),
      value: typed,
      onChange: (value) => (typed = value),
    }),
    submit: {
      label: text("eraseForGood"),
      isDangerous: true,
      run: typed.trim() === name.trim() ? run : undefined,
    },
  });
}
