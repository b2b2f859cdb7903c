import { InvalidArgumentError } from "@commander-js/extra-typings";

export function parseWholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}

export function parseLimit(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1 up.");
}

export function parseProposal(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a proposal's number, as reins proposals lists it.");
}

/** A variable that CI hasn't set gives an empty text, which mustn't pass for a key that nothing has. */
export function parseKey(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("It can't be empty.");
}

/** Gathers the values of a repeated option into a list. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
