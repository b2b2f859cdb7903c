import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import type { Send } from "../../client/resource.ts";
import type { RefusalsFragment } from "./generated/pages.ts";
import { notice } from "../../ui/notice.ts";
import { consoleText } from "../messages.ts";

export interface Addition {
  kind: "project" | "list" | "task";
  save(send: Send, entry: { key: string; name: string }): Promise<{ result: RefusalsFragment }>;
  /** Where to go once it exists. */
  next?(key: string): string;
}

const MAX_KEY_LENGTH = 200;

/** A name, a key that is made from it unless one is given, and a button. */
export class AddForm {
  readonly #view: View;
  #typed = { name: "", key: "" };
  #busy = false;
  #failure?: string;

  constructor(view: View) {
    this.#view = view;
  }

  get #key(): string {
    const name = this.#typed.name.trim();
    const slug = name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-");
    return this.#typed.key.trim() || (slug ?? name).slice(0, MAX_KEY_LENGTH);
  }

  render(addition: Addition): TemplateResult {
    const text = consoleText(this.#view.language);
    const onInput = (event: Event): void => {
      const { name, value } = event.target as HTMLInputElement;
      this.#typed = { ...this.#typed, [name]: value };
      this.#view.update();
    };
    const onSubmit = (event: Event): void => {
      event.preventDefault();
      if (!this.#busy) void this.#add(addition);
    };

    return html`<form class="footer add" autocomplete="off" @input=${onInput} @submit=${onSubmit}>
        <label class="add-name">
          <span class="hint">${text(`${addition.kind}Name`)}</span>
          <input class="control" name="name" required pattern=".*\\S.*" .value=${live(this.#typed.name)} />
        </label>
        <label class="add-key" title=${text("keyHint")}>
          <span class="hint">${text("key")}</span>
          <input
            class="control"
            name="key"
            spellcheck="false"
            placeholder=${this.#key}
            .value=${live(this.#typed.key)}
          />
        </label>
        <button class="button primary" aria-disabled=${this.#busy}>${text(`${addition.kind}Add`)}</button>
      </form>
      ${this.#failure ? notice("error", this.#failure) : nothing}`;
  }

  async #add({ save, next }: Addition): Promise<void> {
    const { store, language, update } = this.#view;
    if (!store) return;
    const key = this.#key;
    const typed = this.#typed;
    this.#busy = true;
    update();

    const refusal = await save(store.write, { key, name: typed.name.trim() }).then(
      ({ result }) => result.errors[0],
      (error) => ReinsError.from(error),
    );
    this.#busy = false;
    this.#failure =
      refusal?.code === "CONFLICT" ? consoleText(language)("keyTaken", { key }) : refusal?.message;
    // Whoever is already typing the next one keeps their text.
    if (!refusal && this.#typed === typed) this.#typed = { name: "", key: "" };
    if (!refusal && next) location.hash = next(key);
    update();
  }
}
