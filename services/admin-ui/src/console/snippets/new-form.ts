import { isSnippetKey } from "@reins/prompt/includes";
import type { View } from "../../base/view.ts";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import { FieldRefusal } from "../../ui/field-errors/field-errors.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { storeOf } from "../parts/write.ts";
import { snippetHref } from "../routes.ts";
import { messages } from "./messages.ts";
import { storedSnippet } from "./resources.ts";

/** Asks only for the key. The text is written on the snippet's page, where no stray Escape can lose it. */
export function newSnippetForm(view: View): DialogForm {
  const text = view.text(messages);
  let typed = "";

  async function run(): Promise<void> {
    const key = typed.trim();
    if (await storedSnippet(key).load(storeOf(view).read))
      throw new FieldRefusal("CONFLICT", text("keyTaken", { key }), "/key");
    location.assign(snippetHref(key));
  }

  return () => ({
    title: text("new"),
    fields: textRow(view, {
      id: "key",
      label: text("key"),
      hint: text("keyHint"),
      placeholder: "refund-policy",
      isRequired: true,
      maxLength: MAX_CHARACTERS.key,
      error: typed.trim() && !isSnippetKey(typed.trim()) ? text("keyInvalid") : undefined,
      value: typed,
      onChange: (value) => (typed = value),
    }),
    submit: { label: text("writeText"), run },
  });
}
