import type { TemplateResult } from "lit";
import { ReinsError } from "../../client/request.ts";
import type { Action } from "../../ui/action-menu.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { menuButton, type PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { messages as scopeMessages } from "../scopes/messages.ts";
import { afterForm } from "./after-form.ts";
import { deleteForm, rotateForm } from "./confirm-forms.ts";
import { SaveWebhookDocument } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";
import { editWebhookForm } from "./save-forms.ts";
import { testForm } from "./test-form.ts";

/** `leaveTo` is where to go after a deletion, from the webhook's own page. */
export function actionsButton(context: PageContext, webhook: Webhook, leaveTo?: string): TemplateResult {
  const label = context.view.text(scopeMessages)("actionsOf", { name: webhook.key });
  return menuButton(context, label, () => actionsOf(context, webhook, leaveTo));
}

function actionsOf(context: PageContext, webhook: Webhook, leaveTo?: string): Action[] {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { enabled, format } = webhook;
  const opening = (label: string, form: () => DialogForm): Action => ({
    label,
    run: () => dialog.open(form()),
  });
  return [
    opening(text("test"), () => testForm(view, webhook)),
    opening(text("edit"), () => editWebhookForm(context, webhook)),
    { label: text(enabled ? "disable" : "enable"), run: () => void setEnabled(context, webhook, !enabled) },
    opening(text("after"), () => afterForm(context, webhook)),
    ...(format === "STANDARD" ? [opening(`${text("rotate")}…`, () => rotateForm(context, webhook))] : []),
    { ...opening(`${text("delete")}…`, () => deleteForm(context, webhook, leaveTo)), isDangerous: true },
  ];
}

export function setEnabled(context: PageContext, webhook: Webhook, enabled: boolean): Promise<void> {
  return saveAtOnce(context, webhook, enabled, enabled ? "enabledDone" : "disabledDone");
}

/** Any save ends the wait for the next attempt. */
export function retryNow(context: PageContext, webhook: Webhook): Promise<void> {
  return saveAtOnce(context, webhook, undefined, "retryDone");
}

async function saveAtOnce(
  { view, toast }: PageContext,
  { key }: Webhook,
  enabled: boolean | undefined,
  done: keyof typeof messages,
): Promise<void> {
  try {
    await write(view, SaveWebhookDocument, { input: { key, enabled } });
    toast.done(() => view.text(messages)(done, { key }));
  } catch (error) {
    toast.failed(() => view.explain(ReinsError.from(error)));
  }
}
