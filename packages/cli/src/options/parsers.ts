import { InvalidArgumentError } from "@commander-js/extra-typings";

export function parseWholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1 up.");
}

/** Gathers the values of a repeated option into a list. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
