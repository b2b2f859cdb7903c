import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { focusFirstInvalid, returnFocus } from "../editing/focus.ts";
import { PARAMETERS } from "../editing/parameters.ts";
import { isConnectionFailure } from "../editing/problems.ts";
import { endedTrial, impactPreview } from "../impact/impact-preview.ts";
import type * as Proposing from "../proposing/propose-draft.ts";
import { button } from "../ui/button.ts";
import type { Dialog } from "../ui/dialog.ts";
import { notice } from "../ui/notice.ts";
import { showNothing } from "../ui/on-demand.ts";
import { messages } from "./messages.ts";
import { draftNotice, saveStatus, withProposing } from "./save-state.ts";

interface SaveForm {
  /** They are saved in this order, up to the first that is refused. The first is the layer, which is previewed and can be proposed. */
  drafts: [Draft<object>, ...Draft<object>[]];
  readonly: boolean;
  /** The dialog around it, which Save and Cancel close. */
  dialog?: Dialog;
}

/** Fields with a Save button, which says "Propose" under a review rule. Nothing is written until it is pressed. It needs `editor.css`. */
export function saveForm(
  view: View,
  { drafts, readonly, dialog }: SaveForm,
  fields: unknown,
): TemplateResult {
  const text = view.text(messages);
  const isUnsaved = drafts.some(({ unsaved }) => unsaved);
  const isSaving = drafts.some(({ status }) => status === "saving");
  const [layer, ...others] = drafts;
  const mustPropose = layer.isHeld && (layer.unsaved || !isUnsaved);
  // The code for proposing is downloaded with the first edit.
  let proposeDraft: typeof Proposing.proposeDraft | undefined;
  if (layer.unsaved) withProposing(view, (module) => (proposeDraft = module.proposeDraft), showNothing);
  const discard = (): void => {
    for (const draft of drafts) draft.discard();
    if (dialog) dialog.close();
    else returnFocus(view, layer);
  };
  const submit = async (event: Event, isProposal: boolean): Promise<void> => {
    event.preventDefault();
    const form = (event.target as Element).closest("form") as HTMLFormElement;
    if (readonly) return;
    const hasWrongText = drafts.some(({ unfinished }) => unfinished.includes(PARAMETERS));
    if (hasWrongText || !form.checkValidity()) return showWhatIsWrong(form);
    const withOthers = others.some(({ unsaved }) => unsaved);
    if (isProposal && layer.unsaved && !(await proposeDraft?.(view, layer, withOthers)))
      return showWhatIsWrong(form);
    for (const draft of isProposal ? others : drafts) {
      await draft.save();
      // A save without a connection is tried again by itself, and the later drafts' must be too.
      const isRefused = draft.write && !draft.failures.some(isConnectionFailure);
      if (isRefused || draft.isGone || draft.conflicts.length > 0) break;
    }
    if (drafts.some(({ unsaved }) => unsaved)) showWhatIsWrong(form);
    // A dialog stays to say that the save has ended a trial.
    else if (form.isConnected && (isProposal || !endedTrial(layer))) dialog?.close();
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
        readonly || mustPropose || !layer.unsaved
          ? nothing
          : html`<button
              type="button"
              class="button"
              part="button propose"
              aria-disabled=${isSaving || !proposeDraft}
              @click=${(event: Event) => submit(event, true)}
            >
              ${text("propose")}
            </button>`
      }
      ${
        readonly
          ? nothing
          : html`<button
              class="button primary"
              part="button"
              aria-disabled=${isSaving || (mustPropose && isUnsaved ? !proposeDraft : !isUnsaved && !dialog)}
            >
              ${text(mustPropose ? "propose" : "save")}
            </button>`
      }
    </span>
  </div>`;
  // The browser's own bubble would cover a field's message, and speak the browser's language.
  return html`<form class="editor" novalidate @submit=${(event: Event) => submit(event, mustPropose)}>
    <div class="fields">${fields}</div>
    ${impactPreview(view, layer)}
    ${drafts.map((draft) => draftNotice(view, draft)).find((said) => said !== nothing)}
    ${closePrompt || nothing} ${readonly && !cancel ? nothing : footer}
  </form>`;
}

function showWhatIsWrong(form: HTMLFormElement): void {
  requestAnimationFrame(() => {
    if (!focusFirstInvalid(form)) form.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  });
}
