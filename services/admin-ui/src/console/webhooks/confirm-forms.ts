import { html } from "lit";
import type { DialogForm, FormContent } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { DeleteWebhookDocument } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";
import { saveWebhook, webhookForm } from "./webhook-form.ts";

export function rotateForm(context: PageContext, webhook: Webhook): DialogForm {
  const text = context.view.text(messages);
  const { key } = webhook;
  return webhookForm(context, webhook, {
    content: () => question(text("rotateTitle", { key }), text("rotateHint")),
    submitLabel: text("rotate"),
    run: (expectedRevision) => saveWebhook(context, { key, rotateSecret: true, expectedRevision }),
  });
}

export function deleteForm(context: PageContext, webhook: Webhook, leaveTo?: string): DialogForm {
  const { view, toast } = context;
  const text = view.text(messages);
  const { key } = webhook;
  return webhookForm(context, webhook, {
    content: () => question(text("deleteTitle", { key }), text("deleteHint")),
    submitLabel: text("delete"),
    isDangerous: true,
    async run(revision) {
      await write(view, DeleteWebhookDocument, { key, revision });
      if (leaveTo) location.replace(leaveTo);
      toast.done(() => text("deleted", { key }));
    },
  });
}

function question(title: string, consequence: string): FormContent {
  return { title, isTextOnly: true, fields: html`<p class="field">${consequence}</p>` };
}
