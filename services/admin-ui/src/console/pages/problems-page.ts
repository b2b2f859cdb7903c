import { html, nothing, type TemplateResult } from "lit";
import type { CatalogProblemsQuery } from "./generated/pages.ts";
import { loaded } from "../../ui/loaded.ts";
import type { Page, PageContext } from "./page.ts";
import { catalogProblems } from "./resources.ts";

type Problem = CatalogProblemsQuery["catalogProblems"][number];

export function problemsPage({ view, text }: PageContext): Page {
  const row = ({ severity, message, path, line }: Problem): TemplateResult => {
    const tone = severity === "ERROR" ? "error" : "warning";
    return html`<li class="field">
      <div class="lead">
        ${path ? html`<code>${path}${line ? `:${line}` : nothing}</code>` : nothing}
        <p class="hint">${message}</p>
      </div>
      <span class="badge ${tone}">${text(tone)}</span>
    </li>`;
  };
  const list = (problems: Problem[]): TemplateResult =>
    problems.length === 0
      ? html`<p class="empty">${text("noProblems")}</p>`
      : html`<ul class="problems">
          ${problems.toSorted((a, b) => a.severity.localeCompare(b.severity)).map(row)}
        </ul>`;

  return {
    title: text("problems"),
    hint: text("problemsHint"),
    body: html`<div class="panel narrow">${loaded(view, view.read(catalogProblems), list)}</div>`,
  };
}
