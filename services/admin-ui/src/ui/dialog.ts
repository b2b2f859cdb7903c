import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { messages } from "../fields/messages.ts";
import { cross } from "./glyphs.ts";
import { ElementRef } from "./element-ref.ts";

export interface DialogContent {
  title: string;
  hint?: string;
  body: unknown;
}

/** A modal dialog that is open for as long as it is given content. It needs `dialog.css`. */
export class Dialog {
  /** Calls the owner's `onClose`, after which the owner renders the dialog without content. */
  readonly close: () => void;
  readonly #view: View;
  readonly #element: ElementRef<HTMLDialogElement>;
  #holderChanges: number;
  #isOpen = false;
  #hasFocused = false;
  #hasUnsavedEdits = false;
  #isConfirmingClose = false;

  constructor(view: View, onClose: () => void) {
    this.#view = view;
    this.#holderChanges = view.holderChanges;
    this.#element = new ElementRef(view);
    this.close = () => {
      onClose();
      view.update();
    };
  }

  /** Makes Escape ask first while there are unsaved edits. Returns whether to show that prompt now. */
  confirmClose(hasUnsavedEdits: boolean): boolean {
    this.#hasUnsavedEdits = hasUnsavedEdits;
    return (this.#isConfirmingClose &&= hasUnsavedEdits);
  }

  /** Moves the focus to the first field at the next render, and drops the prompt about unsaved edits. */
  focusFirstField(): void {
    this.#isConfirmingClose = this.#hasFocused = false;
    this.#view.update();
  }

  render(wanted: DialogContent | undefined): TemplateResult {
    // What one person opened, and typed there, isn't the next one's.
    const isPassedOn = this.#holderChanges !== this.#view.holderChanges;
    this.#holderChanges = this.#view.holderChanges;
    if (wanted && isPassedOn) queueMicrotask(this.close);
    const content = isPassedOn ? undefined : wanted;
    this.#isOpen = !!content;
    queueMicrotask(() => this.#showOrHide());
    return html`<dialog
      id=${this.#element.id}
      class="panel"
      part="dialog"
      aria-label=${content?.title ?? nothing}
      @cancel=${(event: Event) => this.#onCancel(event)}
      @close=${() => this.#isOpen && !this.#element.value?.open && this.close()}
    >
      ${content ? html`${this.#header(content)}${content.body}` : nothing}
    </dialog>`;
  }

  #header({ title, hint }: DialogContent): TemplateResult {
    return html`<div class="header" part="header">
      <div class="lead">
        <h2 class="title" part="title">${title}</h2>
        ${hint ? html`<p class="hint">${hint}</p>` : nothing}
      </div>
      <button
        type="button"
        class="icon-only"
        part="button"
        aria-label=${this.#view.text(messages)("close")}
        @click=${(event: Event) => this.#onCancel(event)}
      >
        ${cross}
      </button>
    </div>`;
  }

  /** A browser lets a page refuse Escape only once in a row. The edits then wait for the next opening. */
  #onCancel(event: Event): void {
    if (!this.#hasUnsavedEdits || !event.cancelable) return this.close();
    event.preventDefault();
    this.#isConfirmingClose = true;
    this.#view.update();
    requestAnimationFrame(() => this.#focus(".editor > .warning button"));
  }

  #showOrHide(): void {
    const dialog = this.#element.value;
    if (!dialog?.isConnected) return;
    if (!this.#isOpen) {
      this.#hasFocused = this.#hasUnsavedEdits = this.#isConfirmingClose = false;
      return dialog.close();
    }
    if (!dialog.matches(":modal")) {
      // A dialog that was moved in the page is still open, but no longer modal.
      dialog.close();
      dialog.showModal();
    }
    if (!this.#hasFocused) this.#hasFocused = this.#focus("form :is(input, select:enabled, .button)");
  }

  #focus(selector: string): boolean {
    const control = this.#element.value?.querySelector<HTMLElement>(selector);
    control?.focus();
    return !!control;
  }
}
