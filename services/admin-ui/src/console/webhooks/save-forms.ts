import { html } from "lit";
import { MAX_CHARACTERS, textRow } from "../../fields/dialog-rows.ts";
import { messages as fieldMessages } from "../../fields/messages.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import type { PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";
import { WebhookFields } from "./webhook-fields.ts";
import { saveWebhook, webhookForm } from "./webhook-form.ts";

export function newWebhookForm(context: PageContext): DialogForm {
  const { view } = context;
  const text = view.text(messages);
  const fields = new WebhookFields(view);
  let key = "";

  return (failure) => ({
    title: text("new"),
    fields: html`${textRow(view, {
      id: "key",
      label: text("key"),
      hint: text("keyHint"),
      placeholder: "team-chat",
      isRequired: true,
      maxLength: MAX_CHARACTERS.key,
      error: failure?.code === "CONFLICT" ? text("keyTaken", { key: key.trim() }) : undefined,
      value: key,
      onChange: (typed) => (key = typed),
    })}
    ${fields.render()}`,
    submit: {
      label: text("create"),
      run: () => saveWebhook(context, { key: key.trim(), ...fields.edits, expectedRevision: 0 }),
    },
  });
}

export function editWebhookForm(context: PageContext, webhook: Webhook): DialogForm {
  const { view } = context;
  const { key } = webhook;
  const fields = new WebhookFields(view, webhook);
  return webhookForm(context, webhook, {
    content: () => ({ title: view.text(messages)("editTitle", { key }), fields: fields.render() }),
    submitLabel: view.text(fieldMessages)("save"),
    run: (expectedRevision) => saveWebhook(context, { key, ...fields.edits, expectedRevision }),
  });
}
