import { html, nothing, type TemplateResult } from "lit";
import { canAdminister } from "../../client/permissions.ts";
import { button } from "../../ui/button.ts";
import { loaded } from "../../ui/loaded.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import { primaryButton, type Page, type PageContext } from "../parts/page.ts";
import { messages } from "./messages.ts";
import { reviewRules, ruleOf, type Rule } from "./resources.ts";
import { approvalsText, ruleForm } from "./rule-form.ts";

/** Everyone may read the rules, and an ADMIN sets them. */
export function reviewRulesPage(context: PageContext): Page {
  const { view, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const rows = (rules: Rule[]): TemplateResult => {
    const global = ruleOf(rules, null);
    return html`<ul>
      ${[global, ...rules.filter((it) => it !== global)].map((rule) => row(context, rule, global))}
    </ul>`;
  };
  return {
    title: text("review-rules"),
    hint: text("rulesHint"),
    actions: canAdminister(view)
      ? primaryButton(text("add"), () => dialog.open(ruleForm(context, undefined)))
      : undefined,
    body: html`<div class="panel">${loaded(view, view.read(reviewRules), rows)}</div>`,
  };
}

export function projectRuleButton(context: PageContext, project: string): TemplateResult {
  return button(context.view.text(messages)("projectRule"), () =>
    context.dialog.open(ruleForm(context, project)),
  );
}

function row(context: PageContext, rule: Rule, global: Rule): TemplateResult {
  const { view, dialog } = context;
  const text = view.text(messages);
  const { projectKey, approvals, includeProjects } = rule;
  const name = projectKey === null ? text("globalRule") : text("ruleOf", { key: projectKey });
  const isOutranked = global.includeProjects && global.approvals > approvals;
  const hints = [
    text(projectKey === null ? "globalCovers" : "projectCovers"),
    includeProjects && text("alsoCoversProjects"),
    isOutranked && text("outranked", { count: global.approvals }),
  ];
  return html`<li class="row" aria-label=${name}>
    <div class="row-text">
      <div class="title-line">
        <span class="label truncate">${name}</span>
        <span class="badge ${approvals > 0 ? "accent" : ""}">${approvalsText(view, approvals)}</span>
      </div>
      <p class="hint">${hints.filter(Boolean).join(" ")}</p>
    </div>
    ${canAdminister(view) ? button(text("edit"), () => dialog.open(ruleForm(context, projectKey))) : nothing}
  </li>`;
}
