import { discardDraftsIn } from "../../editing/open-draft.ts";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { accepted, storeOf } from "../parts/write.ts";
import { sectionHref } from "../routes.ts";
import { countAndConfirm } from "./confirm-form.ts";
import { EraseProjectDocument } from "./generated/erasures.ts";
import { messages } from "./messages.ts";

/** It takes a key and offers no menu, as the project may have been deleted already. */
export function eraseProjectForm(context: PageContext, given = ""): DialogForm {
  const { view } = context;
  const text = view.text(messages);
  let typed = given;

  function run(): Promise<void> {
    const key = typed.trim();
    return countAndConfirm(context, {
      kind: "Project",
      title: () => text("eraseProjectTitle", { project: key }),
      name: key,
      send: async (dryRun) =>
        accepted(
          await storeOf(view)[dryRun ? "read" : "write"](EraseProjectDocument, { key, confirm: key, dryRun }),
        ),
      onErased() {
        discardDraftsIn(key);
        location.replace(sectionHref("erasures"));
      },
    });
  }

  return (failure) => ({
    title: text("eraseProject"),
    hint: text("eraseCountsFirst"),
    fields: textRow(view, {
      id: "key",
      label: text("eraseProjectKey"),
      hint: text("eraseProjectKeyHint"),
      isRequired: true,
      maxLength: MAX_CHARACTERS.key,
      error: failure?.code === "NOT_FOUND" ? text("eraseUnknownProject") : undefined,
      value: typed,
      onChange: (value) => (typed = value),
    }),
    submit: { label: text("eraseCount"), run },
  });
}
