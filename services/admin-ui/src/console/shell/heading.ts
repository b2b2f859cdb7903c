import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Page } from "../parts/page.ts";
import { messages } from "./messages.ts";

export function heading(view: View, { title, key, hint, breadcrumbs, actions, tabs }: Page): TemplateResult {
  const text = view.text(messages);
  const crumbs = breadcrumbs?.map(
    ({ name, href }) => html`<a class="truncate" href=${href}>${name}</a><span aria-hidden="true">/</span>`,
  );
  const tabLinks = tabs?.map(
    ({ name, href, isOpen }) => html`<a href=${href} aria-current=${isOpen ? "page" : nothing}>${name}</a>`,
  );
  return html`<div class="page-heading">
    ${crumbs ? html`<nav class="trail hint" aria-label=${text("breadcrumb")}>${crumbs}</nav>` : nothing}
    <div class="page-name">
      <h1 class="page-title" tabindex="-1">${title}</h1>
      ${key && key !== title ? html`<code class="key">${key}</code>` : nothing}
      ${hint ? html`<p class="wide">${hint}</p>` : nothing}
    </div>
    ${actions ? html`<div class="buttons">${actions}</div>` : nothing}
    ${tabLinks ? html`<nav class="tabs" aria-label=${text("sections")}>${tabLinks}</nav>` : nothing}
  </div>`;
}
