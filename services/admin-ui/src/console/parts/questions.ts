import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import { messages } from "../../fields/messages.ts";
import { button } from "../../ui/button.ts";
import { Dialog } from "../../ui/dialog.ts";
import { notice } from "../../ui/notice.ts";

/** Called at each render, so that it can read live data. */
export type Question = () => Form;

export interface Form {
  title: string;
  hint?: string;
  fields: unknown;
  /** Without one, there is only a button to close. */
  answer?: Answer;
}

interface Answer {
  label: string;
  isDangerous?: boolean;
  /** Absent until the question can be answered. What it throws is shown, and the fields stay as they are. */
  run?(): Promise<void>;
}

interface Asked {
  question: Question;
  isBusy?: boolean;
  failure?: string;
}

/** The console's one dialog. */
export class Questions {
  readonly #view: View;
  readonly #dialog: Dialog;
  readonly #onLateFailure: (message: string) => void;
  #asked?: Asked;

  /** `onLateFailure` hears of an answer that failed after its dialog was closed. */
  constructor(view: View, onLateFailure: (message: string) => void) {
    this.#view = view;
    this.#dialog = new Dialog(view, () => (this.#asked = undefined));
    this.#onLateFailure = onLateFailure;
  }

  ask(question: Question): void {
    this.#asked = { question };
    this.#dialog.stay();
  }

  close(): void {
    this.#dialog.close();
  }

  render(): TemplateResult {
    const asked = this.#asked;
    if (!asked) return this.#dialog.render(undefined);
    const form = asked.question();
    return this.#dialog.render({ ...form, body: keyed(asked, this.#form(asked, form)) });
  }

  #form(asked: Asked, { fields, answer }: Form): TemplateResult {
    const text = this.#view.text(messages);
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      if (answer?.run && !asked.isBusy) void this.#answer(asked, answer.run);
    };
    return html`<form class="editor" autocomplete="off" @submit=${onSubmit}>
      <div class="fields">${fields}</div>
      ${asked.failure ? notice("error", asked.failure) : nothing}
      <div class="footer">
        <span class="buttons">
          ${button(text(answer ? "cancel" : "close"), () => this.close())}
          ${answer ? submitButton(answer, !!asked.isBusy) : nothing}
        </span>
      </div>
    </form>`;
  }

  async #answer(asked: Asked, run: () => Promise<void>): Promise<void> {
    asked.isBusy = true;
    asked.failure = undefined;
    this.#view.update();
    try {
      await run();
      if (this.#asked === asked) this.close();
    } catch (error) {
      asked.failure = ReinsError.from(error).message;
      if (this.#asked !== asked) this.#onLateFailure(asked.failure);
    }
    asked.isBusy = false;
    this.#view.update();
  }
}

function submitButton({ label, isDangerous, run }: Answer, isBusy: boolean): TemplateResult {
  return html`<button class="button ${isDangerous ? "danger" : "primary"}" aria-disabled=${isBusy || !run}>
    ${label}
  </button>`;
}
