import type { View } from "../base/view.ts";

type Locale = Pick<View, "regionalLanguage">;

const TIME_UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
  ["second", 1_000],
] as const;

export const DOLLARS = { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" } as const;

/** The largest unit that fits, and its length in milliseconds. */
export function timeUnitOf(milliseconds: number): readonly [unit: string, size: number] {
  return TIME_UNITS.find(([, size]) => milliseconds >= size) ?? ["millisecond", 1];
}

/** In the largest unit that fits, as in "1.5 hr". */
export function durationText({ regionalLanguage }: Locale, milliseconds: number): string {
  const [unit, size] = timeUnitOf(milliseconds);
  return (milliseconds / size).toLocaleString(regionalLanguage, {
    style: "unit",
    unit,
    maximumFractionDigits: 1,
  });
}

/** US dollars with cents. A smaller amount keeps two digits, as in "$0.00042", so that it never looks free. */
export function costText({ regionalLanguage }: Locale, dollars: number): string {
  return dollars.toLocaleString(regionalLanguage, { ...DOLLARS, ...decimalsFor(dollars) });
}

/** A mean of scores, with two decimals. A smaller one keeps two digits, as in "0.0042". */
export function meanText({ regionalLanguage }: Locale, mean: number): string {
  return mean.toLocaleString(regionalLanguage, decimalsFor(mean));
}

function decimalsFor(amount: number): Intl.NumberFormatOptions {
  const decimals = amount === 0 ? 2 : 1 - Math.floor(Math.log10(Math.abs(amount)));
  return { minimumFractionDigits: 2, maximumFractionDigits: Math.min(Math.max(decimals, 2), 20) };
}

/** A model's price, which unlike a cost isn't rounded. */
export function priceText({ regionalLanguage }: Locale, dollars: number): string {
  return dollars.toLocaleString(regionalLanguage, { ...DOLLARS, maximumFractionDigits: 10 });
}

/** A share from 0 to 1, as exactly as a trial's percent can be set. */
export function percentText({ regionalLanguage }: Locale, share: number): string {
  return share.toLocaleString(regionalLanguage, { style: "percent", maximumFractionDigits: 2 });
}

/** A count of tokens or runs, exact unless `isShort`, as in "1.2M". */
export function numberText({ regionalLanguage }: Locale, count: number, { isShort = false } = {}): string {
  return count.toLocaleString(regionalLanguage, { notation: isShort ? "compact" : "standard" });
}
