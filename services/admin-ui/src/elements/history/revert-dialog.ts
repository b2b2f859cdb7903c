import { html, nothing, type TemplateResult } from "lit";
import { emit } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import editorStyles from "../../fields/editor.css?inline";
import { messages as formMessages } from "../../fields/messages.ts";
import { expectedImpact } from "../../impact/impact-view.ts";
import { button } from "../../ui/button.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import { Dialog } from "../../ui/dialog.ts";
import { loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { RevertDocument } from "./generated/revert.ts";
import { messages } from "./messages.ts";
import { previewDetails, previewOf } from "./revert-preview.ts";

/** Shows what reverting a commit would do, and does it once the person agrees. */
export class RevertDialog {
  readonly #host: Element;
  readonly #view: View;
  readonly #dialog: Dialog;
  #shown?: number;
  #isSending = false;
  #failure?: string;

  constructor(host: Element, view: View, onClose: () => void) {
    this.#host = host;
    this.#view = view;
    this.#dialog = new Dialog(view, () => {
      this.#failure = undefined;
      onClose();
    });
    view.useStyles(editorStyles, dialogStyles);
  }

  render(revision: number | undefined): TemplateResult {
    this.#shown = revision;
    if (revision === undefined) return this.#dialog.render(undefined);
    const text = this.#view.text(messages);
    const title = text("revertTitle", { revision: String(revision) });
    return this.#dialog.render({ title, hint: text("revertHint"), body: this.#form(revision, title) });
  }

  #form(revision: number, title: string): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const reading = view.read(previewOf(revision));
    const preview = reading.data;
    const force = !!preview?.overruled;
    const isReady = !!preview?.changeCount && !reading.error && !this.#isSending;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const note = new FormData(event.target as HTMLFormElement).get("note") as string;
      if (isReady) void this.#revert(revision, force, note);
    };

    return html`<form class="editor" @submit=${submit}>
      <div class="fields" role="group" tabindex="0" aria-label=${title}>
        ${loaded(view, reading, (data) => previewDetails(view, data))}
      </div>
      ${preview?.changeCount && preview.impact ? expectedImpact(view, preview.impact) : nothing}
      ${this.#failure ? notice("error", this.#failure) : nothing}
      <div class="footer" part="footer">
        <input
          class="control lead"
          part="control"
          name="note"
          autocomplete="off"
          aria-label=${text("revertNote")}
          placeholder=${text("revertNote")}
        />
        <span class="buttons">
          ${button(view.text(formMessages)("cancel"), this.#dialog.close)}
          <button class="button primary" part="button" aria-disabled=${!isReady}>
            ${text(force ? "revertForce" : "revert")}
          </button>
        </span>
      </div>
    </form>`;
  }

  async #revert(revision: number, force: boolean, note: string): Promise<void> {
    const view = this.#view;
    if (!view.store) return;
    this.#isSending = true;
    this.#failure = undefined;
    view.update();
    const result = await view.store.write(RevertDocument, { input: { revision, force, note } }).then(
      ({ revert }) => revert,
      (cause) => ({ revision: null, errors: [ReinsError.from(cause)] }),
    );
    this.#isSending = false;
    const [error] = result.errors;
    if (error) emit(this.#host, "reins-error", { kind: "revert", code: error.code, message: error.message });
    else
      emit(this.#host, "reins-saved", { kind: "revert", fields: [], revision: result.revision ?? revision });
    view.update();
    if (this.#shown !== revision) return;
    if (!error) this.#dialog.close();
    // The preview is read again after any write, and words a conflict better.
    else if (error.code !== "CONFLICT") this.#failure = error.message;
  }
}
