import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { highlight } from "./highlight.ts";

/** A longer prompt stays plain, as drawing its pieces would hold up the page. */
const LONGEST_COLOURED = 100_000;

/** A read-only prompt, with its markdown coloured. */
export function promptText(text: string, label: string): TemplateResult {
  const content = guard([text], () =>
    text.length > LONGEST_COLOURED
      ? text
      : highlight(text).map(([piece, kind]) =>
          kind ? html`<span class="md-${kind}">${piece}</span>` : piece,
        ),
  );
  // prettier-ignore
  return html`<pre class="prompt wide" part="prompt" role="group" aria-label=${label} tabindex="0">${content}</pre>`;
}
