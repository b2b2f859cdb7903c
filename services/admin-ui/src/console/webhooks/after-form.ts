import { html, nothing } from "lit";
import { RevisionDocument } from "../../client/generated/changes.ts";
import { menuRow, textRow } from "../../fields/dialog-rows.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { storeOf } from "../parts/write.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";
import { saveWebhook, webhookForm } from "./webhook-form.ts";

/** Moves a webhook on to skip what is waiting, or back to send commits again. */
export function afterForm(context: PageContext, webhook: Webhook): DialogForm {
  const { view } = context;
  const text = view.text(messages);
  const { key, deliveredUpTo } = webhook;
  let from: "newest" | "typed" = "newest";
  let typed = String(deliveredUpTo);
  const typedRevision = (): string | undefined => /^#?(\d{1,15})$/.exec(typed.trim())?.[1];

  const fields = (isUnknown: boolean): unknown =>
    html`${menuRow(view, {
      id: "from",
      label: text("afterFrom"),
      hint: text(`afterHint.${from}`),
      options: [
        ["newest", text("afterNewest")],
        ["typed", text("afterTyped")],
      ],
      value: from,
      onChange: (chosen) => (from = chosen),
    })}
    ${
      from === "typed"
        ? textRow(view, {
            id: "after",
            label: text("afterNumber"),
            inputMode: "decimal",
            errorOnceTried: typedRevision() && !isUnknown ? undefined : text("afterInvalid"),
            value: typed,
            onChange: (value) => (typed = value),
          })
        : nothing
    }`;

  return webhookForm(context, webhook, {
    content: (failure) => ({
      title: text("afterTitle", { key }),
      hint: text("afterNow", { revision: String(deliveredUpTo) }),
      fields: fields(failure?.code === "UNKNOWN_REVISION"),
    }),
    submitLabel: text("afterSubmit"),
    async run(expectedRevision) {
      const after =
        from === "typed"
          ? Number(typedRevision())
          : (await storeOf(view).read(RevisionDocument, {})).revision;
      await saveWebhook(context, { key, after, expectedRevision });
    },
  });
}
