import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";

/** A date and a time of day, with the year only where it isn't this one. */
export function timeText(view: View, at: string, { withZone = false } = {}): string {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleString(view.regionalLanguage, {
    year,
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: withZone ? "short" : undefined,
  });
}

export function timeElement(view: View, at: string): TemplateResult {
  const exact = new Date(at).toLocaleString(view.regionalLanguage, { dateStyle: "full", timeStyle: "long" });
  return html`<time datetime=${at} title=${exact}>${timeText(view, at)}</time>`;
}
