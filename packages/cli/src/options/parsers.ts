import { InvalidArgumentError } from "@commander-js/extra-typings";

export function parseWholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

/** Gathers the values of a repeated option into a list. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
