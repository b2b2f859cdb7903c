import { html, nothing, type TemplateResult } from "lit";

export interface Caption {
  id: string;
  label: string;
  hint?: string;
  /** Stands beside the label. */
  mark?: unknown;
}

/** A label and its hint, the control with this id beside them, and whatever goes beneath. */
export function fieldRow({ id, label, hint, mark }: Caption, ...content: unknown[]): TemplateResult {
  return html`<div class="field" part="field">
    <div class="lead">
      <div class="title-line"><label class="label" for=${id}>${label}</label>${mark}</div>
      ${hint ? html`<p class="hint clamped" id="${id}-hint">${hint}</p>` : nothing}
    </div>
    ${content}
  </div>`;
}

export function sectionHeading(title: string, action?: unknown): TemplateResult {
  return html`<div class="field section">
    <h3 class="label lead">${title}</h3>
    ${action}
  </div>`;
}
