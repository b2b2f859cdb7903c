import { styleText } from "node:util";

/** Matches control characters, and characters that reorder a line or start a new one, but no tab or line break. */
const UNPRINTABLE = /(?!\t|\r?\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Escapes what a terminal would obey, since any user may have written it. Tabs and line breaks stay. */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, escape);
}

/** Makes one line of a text, which a terminal shows as it is. */
export function printable(text: string): string {
  return escapeControls(text.replace(/(\t|\r?\n)+/g, " "));
}

export function print(line = ""): void {
  console.log(printable(line));
}

/** Prints a line on stderr, which leaves stdout to what a script captures. */
export function printAside(line: string): void {
  console.error(printable(line));
}

export type Style = Parameters<typeof styleText>[0];

/** A text in a style, or as it is if stdout isn't a terminal with colours. */
export function styled(style: Style | undefined, text: string): string {
  return style && process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

export function printStyled(style: Style, line: string): void {
  console.log(styled(style, printable(line)));
}

export function printJson(value: unknown): void {
  for (const line of JSON.stringify(value, null, 2).split("\n")) print(line);
}

export function printError(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  console.error(`reins: ${message.split("\n").map(printable).join("\n  ")}`);
}

/** The Swedish locale writes a date in ISO order, and unlike `toISOString` keeps the local time zone. */
export function localTime(time: string): string {
  return new Date(time).toLocaleString("sv");
}

const WITH_AND = new Intl.ListFormat("en-GB");

/** Such as "a, b and c". */
export function listed(texts: string[]): string {
  return WITH_AND.format(texts);
}

/** A number with its noun: "1 task", "2 tasks". */
export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
