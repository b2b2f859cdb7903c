// A text that was made with a marker in place of each value is cut at the markers. Filling it is then joining pieces.
import { randomUUID } from "node:crypto";

/** Random, so that no other text holds it. */
const MARKER = randomUUID();

/** A text in pieces: its start, then the index of a value and the text after it, and so on. */
export interface Pieces {
  start: string;
  rest: { index: number; after: string }[];
}

/** Stands for the value with this index. */
export function markerOf(index: number): string {
  return `${MARKER}${index}${MARKER}`;
}

export function cutAtMarkers(text: string): Pieces {
  const [start = "", ...others] = text.split(MARKER);
  const rest: Pieces["rest"] = [];
  for (let at = 0; at < others.length; at += 2)
    rest.push({ index: Number(others[at]), after: others[at + 1] ?? "" });
  return { start, rest };
}

export function joinPieces({ start, rest }: Pieces, values: readonly string[]): string {
  let text = start;
  for (const { index, after } of rest) text += (values[index] as string) + after;
  return text;
}

/** How much longer than its pieces the joined text will be. */
export function insertedLength({ rest }: Pieces, values: readonly string[]): number {
  return rest.reduce((length, { index }) => length + (values[index]?.length ?? 0), 0);
}

/** For a value that goes inside a JSON string. */
export function escapedForJson(value: string): string {
  // oxlint-disable-next-line no-control-regex -- These are the characters that JSON escapes.
  return /["\\\0-\x1f]/.test(value) ? JSON.stringify(value).slice(1, -1) : value;
}
