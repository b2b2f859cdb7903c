import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { View } from "../base/view.ts";
import { callText, isCallPath } from "../fields/call-text.ts";
import { messages } from "./messages.ts";
import { onDemand } from "./on-demand.ts";
import { fieldName, hiddenText, roleName, valueText } from "./value-text.ts";

const withWordDifferences = onDemand(() => import("./word-differences.ts"));

export interface Difference {
  path: string;
  /** By default, what people call the field at `path`. */
  name?: string;
  before?: unknown;
  after?: unknown;
  /** The side on which a setting or a parameter is set to null. Any other null means that it isn't set. */
  setToNull?: "BEFORE" | "AFTER" | null;
}

/** Beyond this many characters, a text that is shown whole is folded. */
const LONG_TEXT = 600;
/** A no-break space, as in the French "0,05 $", doesn't make two words. */
const WORD_GAP = /[^\S\u00a0\u202f]/;

/** Whether texts can be compared word by word yet. Whoever caches a `differenceList` must draw it again then. */
export function canCompareWords(view: View): boolean {
  return withWordDifferences(
    view,
    () => true,
    () => false,
  );
}

/** Each field with what it was and what it is, and texts word by word. It needs `differences.css`. */
export function differenceList(
  view: View,
  differences: readonly Difference[],
): TemplateResult | typeof nothing {
  if (differences.length === 0) return nothing;
  return html`<dl class="differences" part="differences">
    ${differences.map(
      (difference) =>
        html`<div>
          <dt>${difference.name ?? fieldName(view, difference.path)}</dt>
          <dd>${change(view, asTexts(view, difference))}</dd>
        </div>`,
    )}
  </dl>`;
}

/** Words parameters as the editors do, and makes texts of messages and schemas, to compare them word by word. */
function asTexts(view: View, { path, before, after, setToNull }: Difference): Difference {
  const turn = ({ role, content }: { role: string; content: string | null }): string =>
    `${roleName(view, role)}: ${content ?? hiddenText(view)}`;
  const asText = (value: unknown, side: Difference["setToNull"]): unknown => {
    if (value == null && side !== setToNull) return null;
    if (isCallPath(path)) return callText(view, path, value);
    if (value == null) return valueText(view, null);
    if (path === "/messages" && Array.isArray(value) && value.length > 0) return value.map(turn).join("\n\n");
    return /^\/(output|settings)Schema$/.test(path) ? JSON.stringify(value, null, 2) : value;
  };
  return { path, before: asText(before, "BEFORE"), after: asText(after, "AFTER") };
}

function change(view: View, difference: Difference): unknown {
  const { before, after } = difference;
  // The server names a hidden text that changed, and gives neither version of it.
  if (before == null && after == null) return html`<span class="gap">${hiddenText(view)}</span>`;
  const whole = sideBySide(view, difference);
  if (typeof before !== "string" || typeof after !== "string" || !WORD_GAP.test(before + after)) return whole;

  return withWordDifferences(
    view,
    ({ wordDifferences }) =>
      guard([before, after, view.language], () => wordDifferences(before, after) ?? whole),
    () => whole,
  );
}

function sideBySide(view: View, { path, before, after }: Difference): TemplateResult {
  const [was = "", is = ""] = [before, after].map((value) => (value == null ? "" : shown(view, path, value)));
  const both = html`${was && html`<del>${was}</del>`}${was && is && html`<span class="gap"> → </span>`}${is && html`<ins class="whole">${is}</ins>`}`;
  const count = was.length + is.length;
  if (count <= LONG_TEXT) return both;
  const summary = html`<summary>${view.text(messages)("valueLong", { count })}</summary>`;
  // Spaces would show, as the text keeps its own.
  // prettier-ignore
  return html`<details>${summary}${both}</details>`;
}

function shown(view: View, path: string, value: unknown): string {
  if (/^\/(blueprintV|v)ersion$/.test(path)) return valueText(view, value).slice(0, 8);
  if (path === "/locks" && Array.isArray(value))
    return value.map((lock: string) => fieldName(view, lock)).join(", ");
  if (path === "/problems" && Array.isArray(value))
    return value.map(({ message }: { message: string }) => message).join("\n");
  return valueText(view, value);
}
