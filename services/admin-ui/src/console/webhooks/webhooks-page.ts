import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { loaded } from "../../ui/loaded.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import { canAdminister } from "../../client/permissions.ts";
import { stepList } from "../parts/step-list.ts";
import { webhookHref } from "../routes.ts";
import { messages } from "./messages.ts";
import { webhooks, type Webhook } from "./resources.ts";
import { newWebhookForm } from "./save-forms.ts";
import { actionsButton } from "./webhook-actions.ts";
import { formatName, kindsText, projectText, stateBadge, stateDetail } from "./wording.ts";

export function webhooksPage(context: PageContext): Page {
  const { view, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const title = text("webhooks");
  if (view.viewer && !canAdminister(view)) return { title, body: adminOnly(view) };

  const steps = (["stepAddress", "stepAdd", "stepTest"] as const).map((step) => ({
    label: text(step),
    hint: text(`${step}Hint`),
  }));
  const rows = (all: Webhook[]): TemplateResult =>
    html`<ul>
      ${repeat(
        all,
        ({ key }) => key,
        (webhook) => row(context, webhook),
      )}
    </ul>`;
  return {
    title,
    hint: text("webhooksHint"),
    actions: view.viewer && primaryButton(text("new"), () => dialog.open(newWebhookForm(context))),
    body: html`<div class="panel">
      ${loaded(view, view.read(webhooks), (all) => (all.length > 0 ? rows(all) : stepList(steps)))}
    </div>`,
  };
}

export function adminOnly(view: View): TemplateResult {
  return html`<div class="panel"><p class="empty">${view.text(messages)("adminOnly")}</p></div>`;
}

function row(context: PageContext, webhook: Webhook): TemplateResult {
  const { view } = context;
  const { key, origin, format } = webhook;
  const reach = projectText(view, webhook);
  const detail = stateDetail(view, webhook);
  return html`<li class="row" aria-label=${key}>
    <div class="row-text">
      <div class="title-line">
        <a class="row-link label truncate" href=${webhookHref(key)}>${key}</a>
        ${stateBadge(view, webhook)}
      </div>
      ${detail ? html`<p class="webhook-detail">${detail}</p>` : nothing}
      <p class="hint">${[origin, formatName(view, format), reach, kindsText(view, webhook)].join(" · ")}</p>
    </div>
    ${actionsButton(context, webhook)}
  </li>`;
}
