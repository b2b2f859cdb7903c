import { html } from "lit";
import type { View } from "../../base/view.ts";
import { ReinsError } from "../../client/request.ts";
import { durationText } from "../../ui/amounts.ts";
import { button } from "../../ui/button.ts";
import type { DialogForm } from "../../ui/form-dialog.ts";
import { notice } from "../../ui/notice.ts";
import { write } from "../parts/write.ts";
import { TestWebhookDocument, type AttemptFragment } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import type { Webhook } from "./resources.ts";

/** Sends a test at once, and shows how it went. A receiver that hangs keeps it waiting for some seconds. */
export function testForm(view: View, { key, origin }: Webhook): DialogForm {
  const text = view.text(messages);
  /** Absent while the test is under way. */
  let outcome: AttemptFragment | ReinsError | null | undefined;

  async function send(): Promise<void> {
    outcome = undefined;
    view.update();
    outcome = await write(view, TestWebhookDocument, { key }).then(
      ({ result }) => result.attempt,
      (error) => ReinsError.from(error),
    );
    view.update();
  }

  function result(): unknown {
    if (!outcome) return html`<p class="field">${text("testSending", { origin })}</p>`;
    if (outcome instanceof ReinsError) return notice("error", view.explain(outcome));
    const { status, durationMs, error } = outcome;
    if (error) return notice("error", `${text("testFailed")} ${error}`);
    return html`<p class="field">
      <span class="badge good">${text("delivered")}</span>
      ${text("testAnswered", { origin, status: status ?? "", time: durationText(view, durationMs) })}
    </p>`;
  }

  void send();
  return () => ({
    title: text("testTitle", { key }),
    isTextOnly: true,
    fields: html`<div class="test-result" aria-live="polite">${result()}</div>`,
    footer: button(text("testAgain"), () => void send(), { disabled: !outcome }),
  });
}
