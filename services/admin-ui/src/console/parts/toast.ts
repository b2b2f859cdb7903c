import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import { button } from "../../ui/button.ts";
import { check, cross, exclamation } from "../../ui/glyphs.ts";
import { pathOf } from "../routes.ts";
import { UndoDocument } from "./generated/writes.ts";
import { messages } from "./messages.ts";
import { isOvertaken, type Undo } from "./undo.ts";
import { write } from "./write.ts";

interface ToastContent {
  /** A function, so that it follows the language. */
  message: () => string;
  isFailure?: boolean;
  undo?: Undo;
}

/**
 * How the last action ended. No timer ends it, as not everyone reads quickly. It goes with its page, with the next
 * write, and once what it says has been overtaken.
 */
export class Toast {
  readonly #view: View;
  readonly #onClose: () => void;
  readonly #element = createRef<HTMLElement>();
  #content?: ToastContent;
  #path?: string;
  #isUndoing = false;

  constructor(view: View, onClose: () => void) {
    this.#view = view;
    this.#onClose = onClose;
  }

  get isShown(): boolean {
    return !!this.#content;
  }

  done(message: () => string, undo?: Undo): void {
    this.#show({ message, undo });
    this.#takeFocus();
  }

  failed(message: () => string): void {
    this.#show({ message, isFailure: true });
  }

  clear(): void {
    if (this.#element.value?.matches(":focus-within")) this.#onClose();
    this.#show(undefined);
  }

  /** An action that leads to another page shows its toast afterwards, and so keeps it. */
  followAddress(): void {
    if (this.#path !== pathOf(location.hash)) this.#content = undefined;
  }

  render(): TemplateResult {
    const undo = this.#content?.undo;
    if (undo && !this.#isUndoing && this.#view.read(isOvertaken(undo)).data) this.clear();
    return html`<div class="toast-area" role="status">
      ${this.#content ? this.#toast(this.#content) : nothing}
    </div>`;
  }

  #toast({ message, isFailure, undo }: ToastContent): TemplateResult {
    const text = this.#view.text({ ...fieldMessages, ...messages });
    return html`<div ${ref(this.#element)} tabindex="-1" class="toast panel ${isFailure ? "failed" : ""}">
      ${isFailure ? exclamation : check}
      <span class="lead">${message()}</span>
      ${undo ? button(text("undo"), () => void this.#undo(undo), { disabled: this.#isUndoing }) : nothing}
      <button type="button" class="icon-only" aria-label=${text("close")} @click=${() => this.#close()}>
        ${cross}
      </button>
    </div>`;
  }

  async #undo(undo: Undo): Promise<void> {
    const text = this.#view.text(messages);
    this.#isUndoing = true;
    this.#view.update();
    const content = await write(this.#view, UndoDocument, { revision: undo.revision }).then(
      () => ({ message: () => text("undone") }),
      (cause) => {
        const error = ReinsError.from(cause);
        if (error.code === "CONFLICT") return { message: () => text("undoConflict"), isFailure: true };
        return { message: () => this.#view.explain(error), isFailure: true, undo };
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
    this.#path = pathOf(location.hash);
    this.#view.update();
  }
}
