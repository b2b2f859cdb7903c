import { html } from "lit";
import type { ReinsError } from "../../client/request.ts";
import type { DialogForm, FormContent } from "../../ui/form-dialog.ts";
import { problemNotices } from "../../ui/panel-parts.ts";
import { Basis, unlessConflict } from "../parts/basis.ts";
import { CopyBox } from "../parts/copy-box.ts";
import type { PageContext } from "../parts/page.ts";
import { write } from "../parts/write.ts";
import { SaveWebhookDocument, type SaveWebhookInput } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import { storedWebhook, type Webhook } from "./resources.ts";

interface WebhookForm {
  /** `failure` is why the last submit failed. */
  content(failure?: ReinsError): Pick<FormContent, "title" | "hint" | "fields" | "isTextOnly">;
  submitLabel: string;
  isDangerous?: boolean;
  /** `revision` is that of the webhook which the person has seen. */
  run: (revision: number) => Promise<void>;
}

/** A dialog about a stored webhook. It asks before it writes over what someone else has done meanwhile. */
export function webhookForm(context: PageContext, webhook: Webhook, form: WebhookForm): DialogForm {
  const basis = new Basis(context, {
    resource: storedWebhook(webhook.key),
    fieldOf: ({ revision }) => String(revision),
    seen: String(webhook.revision),
    clashText: () => context.view.text(messages)("changedMeanwhile"),
  });
  return (failure) => {
    const { isBlocked, notice } = basis.read();
    const run = isBlocked ? undefined : () => basis.write(form.run);
    return {
      ...form.content(failure),
      summary: notice,
      failureText: unlessConflict(failure),
      submit: { label: form.submitLabel, isDangerous: form.isDangerous, run },
    };
  };
}

/** Saves, and then shows what there is only this one chance to read: a new secret, and any warnings. */
export async function saveWebhook(context: PageContext, input: SaveWebhookInput): Promise<void> {
  const { view, dialog, toast } = context;
  const text = view.text(messages);
  const { key } = input;
  const { secret, warnings } = (await write(view, SaveWebhookDocument, { input })).result;
  if (!secret && warnings.length === 0) return toast.done(() => text("saved", { key }));

  const box = secret ? new CopyBox(view, secret) : undefined;
  toast.clear();
  dialog.open(() => ({
    title: text(box ? "secretTitle" : "saved", { key }),
    hint: box && text("secretHint"),
    fields: html`${box?.render(text("secret"))}${problemNotices(warnings)}`,
  }));
}
