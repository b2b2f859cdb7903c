import type { View } from "../../base/view.ts";
import { costText, durationText } from "../../ui/amounts.ts";
import type { SumsFragment } from "./generated/run-stats.ts";
import { messages } from "./messages.ts";

export const NO_FIGURE = "–";

/** A cost that some of the runs lack is a lower bound, and one that all of them lack is unknown. */
export function costOf(view: View, { runs, cost, runsWithoutCost }: SumsFragment): string {
  if (runs === 0) return NO_FIGURE;
  if (cost === null) return view.text(messages)("statsUnknown");
  return `${runsWithoutCost > 0 ? "≥\u00a0" : ""}${costText(view, cost)}`;
}

export function durationOf(view: View, milliseconds: number | null | undefined): string {
  return milliseconds == null ? NO_FIGURE : durationText(view, milliseconds);
}

/** Keeps two digits however small it is, so that a few failures in a million don't read as none. */
export function failureRateOf({ regionalLanguage }: View, { runs, failed }: SumsFragment): string {
  const digits = failed / runs > 0.99 ? 6 : 2;
  return (failed / runs).toLocaleString(regionalLanguage, {
    style: "percent",
    maximumSignificantDigits: digits,
  });
}

export function utcText({ regionalLanguage }: View, at: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(regionalLanguage, { ...parts, timeZone: "UTC" });
}

export const DAY: Intl.DateTimeFormatOptions = { month: "short", day: "numeric" };
export const TIME: Intl.DateTimeFormatOptions = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
export const MOMENT: Intl.DateTimeFormatOptions = { ...DAY, ...TIME, timeZoneName: "short" };
