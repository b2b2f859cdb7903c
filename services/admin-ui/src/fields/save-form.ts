import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { focusFirstInvalid, returnFocus } from "../editing/focus.ts";
import { PARAMETERS } from "../editing/parameters.ts";
import { isConnectionFailure } from "../editing/problems.ts";
import { impactPreview } from "../impact/impact-preview.ts";
import { button } from "../ui/button.ts";
import type { Dialog } from "../ui/dialog.ts";
import { notice } from "../ui/notice.ts";
import { messages } from "./messages.ts";
import { draftNotice, saveStatus } from "./save-state.ts";

interface SaveForm {
  /** They are saved in this order, up to the first that is refused. The first is the layer, whose impact is previewed. */
  drafts: Draft<object>[];
  readonly: boolean;
  /** The dialog around it, which Save and Cancel close. */
  dialog?: Dialog;
}

/** Fields with a Save button. Nothing is written until it is pressed. It needs `editor.css`. */
export function saveForm(
  view: View,
  { drafts, readonly, dialog }: SaveForm,
  fields: unknown,
): TemplateResult {
  const text = view.text(messages);
  const isUnsaved = drafts.some(({ unsaved }) => unsaved);
  const isSaving = drafts.some(({ status }) => status === "saving");
  const discard = (): void => {
    for (const draft of drafts) draft.discard();
    if (dialog) dialog.close();
    else if (drafts[0]) returnFocus(view, drafts[0]);
  };
  const onSubmit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (readonly) return;
    const hasWrongText = drafts.some(({ unfinished }) => unfinished.includes(PARAMETERS));
    if (hasWrongText || !form.checkValidity()) return showWhatIsWrong(form);
    for (const draft of drafts) {
      await draft.save();
      // A save without a connection is tried again by itself, and the later drafts' must be too.
      const isRefused = !draft.failures.every(isConnectionFailure);
      if (isRefused || draft.isGone || draft.conflicts.length > 0) break;
    }
    if (drafts.some(({ unsaved }) => unsaved)) showWhatIsWrong(form);
    else if (form.isConnected) dialog?.close();
  };
  const closePrompt =
    dialog?.confirmClose(isUnsaved) &&
    notice("warning", text("unsavedChanges"), [
      button(text("keepEditing"), () => dialog.focusFirstField()),
      button(view.t("discard"), discard),
    ]);

  const cancel = dialog ? text(readonly ? "close" : "cancel") : isUnsaved && view.t("discard");
  const footer = html`<div class="footer" part="footer">
    ${saveStatus(view, ...drafts)}
    <span class="buttons">
      ${cancel ? button(cancel, discard, { disabled: isSaving }) : nothing}
      ${
        readonly
          ? nothing
          : html`<button
              class="button primary"
              part="button"
              aria-disabled=${isSaving || !(isUnsaved || !!dialog)}
            >
              ${text("save")}
            </button>`
      }
    </span>
  </div>`;
  // The browser's own bubble would cover a field's message, and speak the browser's language.
  return html`<form class="editor" novalidate @submit=${onSubmit}>
    <div class="fields">${fields}</div>
    ${drafts[0] && impactPreview(view, drafts[0])}
    ${drafts.map((draft) => draftNotice(view, draft)).find((said) => said !== nothing)}
    ${closePrompt || nothing} ${readonly && !cancel ? nothing : footer}
  </form>`;
}

function showWhatIsWrong(form: HTMLFormElement): void {
  requestAnimationFrame(() => {
    if (!focusFirstInvalid(form)) form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  });
}
