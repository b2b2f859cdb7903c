import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import { button } from "../../ui/button.ts";
import { cross } from "../../ui/dialog.ts";
import { check, exclamation } from "../../ui/glyphs.ts";
import { UndoDocument } from "./generated/writes.ts";
import { messages } from "./messages.ts";
import { write } from "./write.ts";

interface ToastContent {
  message: string;
  isFailure?: boolean;
  /** The commit that "Undo" reverts. */
  revision?: number | null;
}

/** How the last action ended. It stays until it is closed or replaced, as not everyone reads quickly. */
export class Toast {
  readonly #view: View;
  readonly #onClose: () => void;
  readonly #element = createRef<HTMLElement>();
  #content?: ToastContent;
  #isUndoing = false;

  constructor(view: View, onClose: () => void) {
    this.#view = view;
    this.#onClose = onClose;
  }

  done(message: string, revision?: number | null): void {
    this.#show({ message, revision });
    this.#takeFocus();
  }

  failed(message: string): void {
    this.#show({ message, isFailure: true });
  }

  render(): TemplateResult {
    return html`<div class="toast-area" role="status">
      ${this.#content ? this.#toast(this.#content) : nothing}
    </div>`;
  }

  #toast({ message, isFailure, revision }: ToastContent): TemplateResult {
    const text = this.#view.text({ ...fieldMessages, ...messages });
    return html`<div ${ref(this.#element)} tabindex="-1" class="toast panel ${isFailure ? "failed" : ""}">
      ${isFailure ? exclamation : check}
      <span class="lead">${message}</span>
      ${revision ? button(text("undo"), () => void this.#undo(revision), { disabled: this.#isUndoing }) : nothing}
      <button type="button" class="icon-only" aria-label=${text("close")} @click=${() => this.#close()}>
        ${cross}
      </button>
    </div>`;
  }

  async #undo(revision: number): Promise<void> {
    const text = this.#view.text(messages);
    this.#isUndoing = true;
    this.#view.update();
    const content = await write(this.#view, UndoDocument, { revision }).then(
      () => ({ message: text("undone") }),
      (cause) => {
        const { code, message } = ReinsError.from(cause);
        return { message: code === "CONFLICT" ? text("undoConflict") : message, isFailure: true };
      },
    );
    this.#isUndoing = false;
    this.#show(content);
    this.#takeFocus();
  }

  /** The button that had the focus is often gone with its row. From here, Tab leads to "Undo". */
  #takeFocus(): void {
    requestAnimationFrame(() => this.#element.value?.focus());
  }

  #close(): void {
    this.#show(undefined);
    this.#onClose();
  }

  #show(content: ToastContent | undefined): void {
    this.#content = content;
    this.#view.update();
  }
}
