import { hash } from "node:crypto";
import { crc32 } from "node:zlib";
import type { texts } from "./table.ts";

export type Text = typeof texts.$inferSelect;

/** A field with so many characters of JSON is kept apart. No key or id has, so the log's SQL can read those. */
const LARGE = 1024;
/** Pieces grow with their field, which keeps its list of hashes to a few times this length. */
const PIECES_IN_A_FIELD = 8;

/** A record as a log row holds it. */
export interface SplitRecord {
  /** With null in the place of each large field. */
  record: object | null;
  pieces: string[] | null;
}

/**
 * Takes the large fields out of records, and gathers their JSON as texts. Nothing inside a value is replaced,
 * so keys keep their order and no user's data can pass for a reference.
 */
export class Splitter {
  readonly #texts = new Map<string, Text>();
  /** A field's last value and its cut, as a change mostly has the same one on both sides. */
  readonly #lastCut = new Map<string, { json: string; pieces: string[] }>();

  get texts(): Text[] {
    return [...this.#texts.values()];
  }

  split(projectId: string | null, record: object | null): SplitRecord {
    let rest = record;
    const pieces: string[] = [];
    for (const [name, value] of Object.entries(record ?? {}) as [string, unknown][]) {
      if (typeof value === "string" ? value.length < LARGE : typeof value !== "object" || !value) continue;
      const json = JSON.stringify(value);
      if (json.length < LARGE) continue;
      const last = this.#lastCut.get(name);
      const field = last?.json === json ? last : { json, pieces: cut(value, json) };
      this.#lastCut.set(name, field);
      pieces.push(`${pieces.length === 0 ? "{" : ","}${JSON.stringify(name)}:`, ...field.pieces);
      rest = { ...rest, [name]: null };
    }
    if (pieces.length === 0) return { record, pieces: null };
    return { record: rest, pieces: [...pieces, "}"].map((text) => this.#keep(projectId ?? "", text)) };
  }

  #keep(projectId: string, text: string): string {
    // With the project in it, a hash alone finds the changes that point to a text.
    const textHash = hash("sha256", `${projectId}\n${text}`, "base64url").slice(0, 22);
    this.#texts.set(textHash, { projectId, hash: textHash, text });
    return textHash;
  }
}

/** Cuts a value's JSON so that an edit of one entry leaves most pieces as they were. Joined, they are that JSON. */
function cut(whole: unknown, wholeJson: string): string[] {
  // A power of two, so that it stays the same while the field grows a little.
  const size = Math.max(LARGE, 2 ** Math.floor(Math.log2(wholeJson.length / PIECES_IN_A_FIELD / 2)));
  const pieces: string[] = [];
  let open = "";

  function close(): void {
    if (open !== "") pieces.push(open);
    open = "";
  }

  function addLarge(value: unknown, json: string): void {
    close();
    if (typeof value === "object" && value !== null) addEntries(value);
    else open = json;
    close();
  }

  function addEntries(group: object): void {
    const isList = Array.isArray(group);
    let separator = "";
    open += isList ? "[" : "{";
    for (const [name, value] of Object.entries(group)) {
      const json = (JSON.stringify(value) as string | undefined) ?? (isList ? "null" : undefined);
      if (json === undefined) continue;
      const label = isList ? separator : `${separator}${JSON.stringify(name)}:`;
      separator = ",";
      open += label;
      if (json.length >= size) {
        addLarge(value, json);
        continue;
      }
      open += json;
      // The entry itself decides, so one that is added or removed doesn't move the cuts after it.
      if (open.length >= size && crc32(label + json) % size < label.length + json.length) close();
    }
    open += isList ? "]" : "}";
  }

  addLarge(whole, wholeJson);
  return pieces;
}
