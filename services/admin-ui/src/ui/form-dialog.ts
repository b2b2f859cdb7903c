import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../base/view.ts";
import { ReinsError } from "../client/request.ts";
import { messages } from "../fields/messages.ts";
import { button } from "./button.ts";
import { Dialog, type DialogContent } from "./dialog.ts";
import { revealFieldError, withFieldErrors } from "./field-errors/field-errors.ts";
import { notice } from "./notice.ts";

/**
 * Describes a dialog at each render, so it can read live data. `failure` is why the last submit failed. Plain
 * `DialogContent` is shown as it is, such as a placeholder until the fields have loaded.
 */
export type DialogForm = (failure?: ReinsError) => FormContent | DialogContent;

export interface FormContent {
  title: string;
  hint?: string;
  fields: unknown;
  /** Set when `fields` holds no control. The area then takes the focus itself, so the keyboard can scroll it. */
  isTextOnly?: boolean;
  /** Stays in view beneath the fields while they scroll. */
  summary?: unknown;
  /** Stands in the footer, before the buttons. */
  footer?: unknown;
  /** Replaces the failure's own message. An empty text hides the failure, and so does an error at a row. */
  failureText?: string;
  /** Without it, the dialog only has a button to close it. */
  submit?: Submit;
  /** Another way to submit the form, whose button stands before that of `submit`. */
  alternative?: Submit;
}

interface Submit {
  label: string;
  isDangerous?: boolean;
  /** Closes the dialog, unless it resolves to false or throws. Absent, the button is disabled. */
  run?: () => Promise<unknown>;
}

interface OpenForm {
  form: DialogForm;
  isSubmitting?: boolean;
  isTried?: boolean;
  failure?: ReinsError;
  wasOffline?: boolean;
}

/** A modal dialog that shows one form at a time, and runs its action. It needs `dialog.css` and `editor.css`. */
export class FormDialog {
  /** The dialog itself, for content that brings its own buttons, as `saveForm` does. */
  readonly modal: Dialog;

  readonly #view: View;
  readonly #onFailureAfterClose?: (failure: ReinsError) => void;
  #open?: OpenForm;

  constructor(view: View, onFailureAfterClose?: (failure: ReinsError) => void) {
    this.#view = view;
    this.#onFailureAfterClose = onFailureAfterClose;
    this.modal = new Dialog(view, () => (this.#open = undefined));
  }

  /** The one that is open. */
  get form(): DialogForm | undefined {
    return this.#open?.form;
  }

  /** Replaces the form that is open, if any. */
  open(form: DialogForm): void {
    this.#open = { form };
    this.modal.focusFirstField();
  }

  close(): void {
    this.modal.close();
  }

  render(): TemplateResult {
    const open = this.#open;
    if (!open) return this.modal.render(undefined);
    this.#dropEndedOutage(open);
    const { content, hasErrors } = withFieldErrors(open, () => open.form(open.failure));
    const body = "body" in content ? content.body : this.#form(open, content, hasErrors);
    return this.modal.render({ ...content, body: keyed(open, body) });
  }

  /** That the server doesn't answer is no longer true once the connection is back. */
  #dropEndedOutage(open: OpenForm): void {
    const isOffline = this.#view.store?.connection === "offline";
    if (open.wasOffline && !isOffline && open.failure?.code === "UNREACHABLE") open.failure = undefined;
    open.wasOffline = isOffline;
  }

  #form(open: OpenForm, content: FormContent, hasFieldErrors: boolean): TemplateResult {
    const { title, isTextOnly, submit, alternative } = content;
    const text = this.#view.text(messages);
    const failureText =
      open.failure && !hasFieldErrors && (content.failureText ?? this.#view.explain(open.failure));
    const submitBy = (way: Submit | undefined) => (event: Event) => {
      event.preventDefault();
      const form = (event.target as Element).closest("form") as HTMLFormElement;
      if (way?.run && !open.isSubmitting) void this.#submit(open, form, way.run);
    };
    // A failure is about what the fields held before. This captures, to run before a row updates the view.
    const clearFailure = (): void => (open.failure = undefined);

    return html`<form class="editor" autocomplete="off" novalidate @submit=${submitBy(submit)}>
      <div
        class="fields"
        role=${isTextOnly ? "group" : nothing}
        tabindex=${isTextOnly ? 0 : nothing}
        aria-label=${isTextOnly ? title : nothing}
        @input=${{ handleEvent: clearFailure, capture: true }}
      >
        ${content.fields}
      </div>
      ${content.summary} ${failureText ? notice("error", failureText) : nothing}
      <div class="footer" part="footer">
        ${content.footer}
        <span class="buttons">
          ${button(text(submit ? "cancel" : "close"), this.modal.close)}
          ${alternative && alternativeButton(alternative, !!open.isSubmitting, submitBy(alternative))}
          ${submit && submitButton(submit, !!open.isSubmitting)}
        </span>
      </div>
    </form>`;
  }

  async #submit(open: OpenForm, form: HTMLFormElement, run: () => Promise<unknown>): Promise<void> {
    open.isSubmitting = open.isTried = true;
    open.failure = undefined;
    await this.#rendered();
    try {
      const isDone = !revealFieldError(form) && (await run()) !== false;
      if (isDone && this.#open === open) this.close();
    } catch (error) {
      open.failure = ReinsError.from(error);
      if (this.#open !== open) this.#onFailureAfterClose?.(open.failure);
    }
    open.isSubmitting = false;
    await this.#rendered();
    if (open.failure) revealFieldError(form);
  }

  #rendered(): Promise<unknown> {
    this.#view.update();
    return this.#view.host.updateComplete;
  }
}

/** It is no submit button, as Enter in a field presses the first of those. */
function alternativeButton(
  { label, run }: Submit,
  isSubmitting: boolean,
  onClick: (event: Event) => void,
): TemplateResult {
  return html`<button
    type="button"
    class="button"
    part="button propose"
    aria-disabled=${isSubmitting || !run}
    @click=${onClick}
  >
    ${label}
  </button>`;
}

function submitButton({ label, isDangerous, run }: Submit, isSubmitting: boolean): TemplateResult {
  return html`<button
    class="button ${isDangerous ? "danger" : "primary"}"
    part="button"
    aria-disabled=${isSubmitting || !run}
  >
    ${label}
  </button>`;
}
