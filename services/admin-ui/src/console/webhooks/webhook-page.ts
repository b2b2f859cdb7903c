import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { durationText } from "../../ui/amounts.ts";
import { button } from "../../ui/button.ts";
import { loaded } from "../../ui/loaded.ts";
import { facts, loadedWithin, titledPanel } from "../../ui/panel-parts.ts";
import { timeElement } from "../../ui/time.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { canAdminister } from "../../client/permissions.ts";
import { commitHref, sectionHref } from "../routes.ts";
import type { AttemptFragment } from "./generated/webhooks.ts";
import { messages } from "./messages.ts";
import { attemptsOf, webhooks, type Webhook } from "./resources.ts";
import { editWebhookForm } from "./save-forms.ts";
import { testForm } from "./test-form.ts";
import { actionsButton, retryNow, setEnabled } from "./webhook-actions.ts";
import { adminOnly } from "./webhooks-page.ts";
import { formatName, kindsText, projectText, stateBadge, stateDetail } from "./wording.ts";

/** How one webhook is doing, and its attempts. */
export function webhookPage(context: PageContext, key: string): Page {
  const { view, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const list = sectionHref("webhooks");
  const heading = { title: key, breadcrumbs: [{ name: text("webhooks"), href: list }] };
  if (view.viewer && !canAdminister(view)) return { ...heading, body: adminOnly(view) };

  const reading = view.read(webhooks);
  const webhook = reading.data?.find((it) => it.key === key);
  const summary = loaded(view, reading, () =>
    webhook ? summaryOf(context, webhook) : html`<p class="empty">${text("unknown", { key })}</p>`,
  );
  return {
    ...heading,
    actions: webhook && [
      button(text("test"), () => dialog.open(testForm(view, webhook))),
      button(text("edit"), () => dialog.open(editWebhookForm(context, webhook))),
      actionsButton(context, webhook, list),
    ],
    body: html`<div class="webhook-page">
      <div class="panel">${summary}</div>
      ${webhook ? attemptsPanel(view, webhook) : nothing}
    </div>`,
  };
}

function summaryOf(context: PageContext, webhook: Webhook): TemplateResult {
  const { view } = context;
  const text = view.text(messages);
  const { state, origin, format, deliveredUpTo } = webhook;
  return html`<div class="field">
      ${stateBadge(view, webhook)}
      <p class="lead">${stateDetail(view, webhook) || text("nothingWaits")}</p>
      ${state === "failing" ? button(text("retry"), () => void retryNow(context, webhook)) : nothing}
      ${state === "off" ? button(text("enable"), () => void setEnabled(context, webhook, true)) : nothing}
    </div>
    <div class="field">
      ${facts([
        [text("origin"), origin],
        [text("format"), formatName(view, format)],
        [text("project"), projectText(view, webhook)],
        [text("kinds"), kindsText(view, webhook)],
        [text("deliveredUpTo"), deliveredUpTo > 0 && commitLink(view, deliveredUpTo)],
      ])}
    </div>`;
}

function attemptsPanel(view: View, webhook: Webhook): TemplateResult {
  const text = view.text(messages);
  const list = loadedWithin(view, view.read(attemptsOf(webhook)), (attempts) =>
    attempts.length > 0
      ? html`<ul>
          ${repeat(
            attempts,
            ({ at, revision, isTest }) => `${at} ${revision} ${isTest}`,
            (attempt) => attemptRow(view, attempt),
          )}
        </ul>`
      : html`<p class="empty">${text("noAttempts")}</p>`,
  );
  return titledPanel(text("attempts"), text("attemptsHint"), undefined, list);
}

function attemptRow(view: View, attempt: AttemptFragment): TemplateResult {
  const text = view.text(messages);
  const { revision, at, isTest, status, durationMs, error } = attempt;
  const answer = [status && `HTTP ${status}`, durationText(view, durationMs)].filter(Boolean).join(" · ");
  return html`<li class="field attempt">
    <div class="lead">
      <div class="title-line">
        <span class="label">${isTest ? text("testMessage") : commitLink(view, revision)}</span>
        <span class="badge ${error ? "bad" : "good"}">${text(error ? "failed" : "delivered")}</span>
      </div>
      ${error ? html`<p class="hint">${error}</p>` : nothing}
    </div>
    <span class="hint">${answer} · ${timeElement(view, at)}</span>
  </li>`;
}

function commitLink(view: View, revision: number): TemplateResult {
  // As text, or a revision would get a thousands separator.
  const label = view.text(messages)("commit", { revision: String(revision) });
  return html`<a href=${commitHref(revision)}>${label}</a>`;
}
