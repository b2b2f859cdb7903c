import type { TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { MAX_CHARACTERS, textRow } from "../../../fields/dialog-rows.ts";
import { messages as formMessages } from "../../../fields/messages.ts";
import { keyFromName } from "../../../ui/key-from-name.ts";
import { messages } from "./messages.ts";

/** A new profile's name, and its key, which is made from the name unless one is typed. */
export class NameAndKey {
  /** Stands in the box until the person types a name. */
  suggestedName = "";

  readonly #view: View;
  #typedName?: string;
  #typedKey = "";

  constructor(view: View) {
    this.#view = view;
  }

  get name(): string {
    return this.#typedName ?? this.suggestedName;
  }

  get key(): string {
    return this.#typedKey.trim() || keyFromName(this.name);
  }

  rows({ isKeyTaken }: { isKeyTaken: boolean }): TemplateResult[] {
    const view = this.#view;
    const text = view.text({ ...formMessages, ...messages });
    return [
      textRow(view, {
        id: "name",
        label: text("nameField"),
        isRequired: true,
        value: this.name,
        onChange: (typed) => (this.#typedName = typed),
      }),
      textRow(view, {
        id: "key",
        label: text("profileKey"),
        hint: text("profileKeyHint"),
        placeholder: this.key,
        maxLength: MAX_CHARACTERS.key,
        error: isKeyTaken ? text("profileKeyTaken", { key: this.key }) : undefined,
        value: this.#typedKey,
        onChange: (typed) => (this.#typedKey = typed),
      }),
    ];
  }
}
