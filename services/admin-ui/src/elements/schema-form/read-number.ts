/** NaN unless it is a plain decimal number. A comma counts only where it is the language's decimal mark. */
export function readNumber(text: string, locale: string): number {
  const plain = (0.5).toLocaleString(locale).includes(",") ? text.replace(",", ".") : text;
  const number = /^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(plain) ? Number(plain) + 0 : NaN;
  return Number.isFinite(number) ? number : NaN;
}
