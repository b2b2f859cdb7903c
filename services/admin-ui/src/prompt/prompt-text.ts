import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";

/** A read-only prompt. It shows at once as plain text, and gains its colours when the parser has loaded. */
export function promptText(text: string, label: string): TemplateResult {
  const highlighted = (): Promise<unknown> =>
    import("./highlight.ts").then(({ highlight }) => highlight(text)).catch(() => text);
  const content = guard([text], () => until(highlighted(), text));
  return html`<pre class="prompt wide" part="prompt" role="group" aria-label=${label} tabindex="0">
${content}</pre>`;
}
