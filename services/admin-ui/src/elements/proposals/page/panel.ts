import { html, nothing, type TemplateResult } from "lit";

interface Heading {
  title: string;
  hint?: unknown;
  control?: unknown;
  /** Lets a button elsewhere on the page move the focus here. */
  id?: string;
}

/** One part of a proposal's page. */
export function panel({ title, hint, control, id }: Heading, content: unknown): TemplateResult {
  return html`<div class="panel reading" part="panel" role="group" aria-label=${title}>
    <div class="header" part="header">
      <div class="lead">
        <h3 class="title" id=${id ?? nothing} tabindex=${id ? -1 : nothing}>${title}</h3>
        ${hint ? html`<p class="hint">${hint}</p>` : nothing}
      </div>
      ${control}
    </div>
    ${content}
  </div>`;
}
