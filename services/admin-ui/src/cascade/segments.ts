import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { hiddenText } from "../ui/value-text.ts";
import type { SegmentFragment as Segment } from "./generated/cascade.ts";
import { messages } from "./messages.ts";
import { proposalTag } from "./proposal-tag.ts";
import { setInLine } from "./set-in.ts";

const OPENING_LINES = 6;
const OPENING_LENGTH = 280;

/** How many characters a folded text shows, or undefined if it is too short to fold. */
export function openingLength(segments: Segment[]): number | undefined {
  const whole = segments.map(({ text }) => text ?? "").join("");
  const opening = whole.slice(0, OPENING_LENGTH).split("\n", OPENING_LINES).join("\n");
  return opening === whole ? undefined : opening.replace(/\s+\S*$/, "").length;
}

/** A text with each snippet's words marked, and beneath it whose text each snippet is and who set it. */
export function segmentedText(view: View, segments: Segment[], isWhole: boolean): TemplateResult {
  const text = view.text(messages);
  const limit = isWhole ? undefined : openingLength(segments);
  let room = limit ?? Infinity;
  const shown = segments.map(({ text: words, snippetKey }) => {
    if (room <= 0) return nothing;
    const content = words?.slice(0, room) ?? html`<i class="hint">${hiddenText(view)}</i>`;
    room -= words?.length ?? 0;
    // Spaces would show, as the text keeps its own.
    // prettier-ignore
    return snippetKey ? html`<mark><span class="snippet-key">${snippetKey}</span>${content}</mark>` : content;
  });
  const snippets = new Map(segments.flatMap((it) => (it.snippetKey ? [[it.snippetKey, it] as const] : [])));
  const sources = [...snippets].map(
    ([key, { isProjectText, setIn, proposal }]) =>
      html`<li class="hint">
        <span class="snippet-key">${key}</span>
        <span>${text(isProjectText ? "segmentOwn" : "segmentGlobal")}</span>
        ${proposalTag(view, proposal)}${setInLine(view, setIn)}
      </li>`,
  );
  return html`<p class="text">${shown}${limit === undefined ? "" : " …"}</p>
    ${
      sources.length > 0
        ? html`<ul class="snippet-sources" aria-label=${text("segmentSources")}>
            ${sources}
          </ul>`
        : nothing
    }`;
}
