import type { View } from "../../../base/view.ts";
import { readNumber } from "../../schema-form/read-number.ts";

/** NaN unless it is a number, with or without a percent sign. */
export function readPercent({ regionalLanguage }: View, typed: string): number {
  return readNumber(typed.replace(/%\s*$/, ""), regionalLanguage);
}

/** A percent as a box first shows it. */
export function percentBox({ regionalLanguage }: View, percent: number): string {
  return percent.toLocaleString(regionalLanguage, {
    useGrouping: false,
    numberingSystem: "latn",
    maximumSignificantDigits: 12,
  });
}
