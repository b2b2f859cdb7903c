// How prices are written in their boxes.
import { readNumber } from "../../elements/schema-form/read-number.ts";

const CURRENCY = /^(US\s?\$|\$|USD)\s*|\s*(\$\s?US|\$|USD)$/gi;
/** LiteLLM's prices are for one token, and multiplying leaves noise beyond this many digits. */
const DIGITS = { maximumSignificantDigits: 12 };

/**
 * US dollars, or why the text gives none. A point and a comma both mark the decimals, as prices are copied from pages
 * in other languages. Only where the person's own language would read thousands, as in an English "1,250", it asks.
 */
export function readPrice(typed: string, locale: string): number | "unreadable" | "ambiguous" {
  const text = typed.trim().replace(CURRENCY, "");
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(text)?.[1];
  if (mark && (1_000_000).toLocaleString(locale).includes(mark)) return "ambiguous";
  const dollars = readNumber(text.replace(",", "."), "en");
  return dollars >= 0 ? dollars : "unreadable";
}

export function writePrice(dollars: number, locale: string): string {
  return dollars.toLocaleString(locale, { ...DIGITS, useGrouping: false });
}
