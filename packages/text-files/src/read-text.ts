import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export interface TextOptions {
  /** What an error's message calls the file. */
  name?: string;
  /** Refuses UTF-16 too. */
  utf8Only?: boolean;
}

export class TextError extends Error {
  constructor(
    readonly code: "BAD_ENCODING" | "BAD_CHARACTER",
    message: string,
    /** Counted from 1. Null when the fault is the whole file's. */
    readonly line: number | null,
  ) {
    super(message);
  }
}

/**
 * A file's text, with LF line ends. It is UTF-8, or UTF-16 with a byte-order mark, as Windows PowerShell's `>`
 * writes it.
 * @throws {TextError}
 */
export function readText(
  bytes: Uint8Array,
  { name = "The file", utf8Only = false }: TextOptions = {},
): string {
  // The Encoding Standard's "decode". It writes U+FFFD for bad bytes, and valid UTF-8 may hold that too.
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
  if ((utf8Only || text.includes("\uFFFD")) && !isUtf8(bytes)) {
    throw new TextError(
      "BAD_ENCODING",
      `${name} isn't UTF-8 text. Save it as UTF-8.`,
      lineOf("\uFFFD", text),
    );
  }
  if (text.includes("\0")) {
    const message = `${name} holds U+0000, which can't be stored. Remove it, or if the file is UTF-16, save it as UTF-8.`;
    throw new TextError("BAD_CHARACTER", message, lineOf("\0", text));
  }
  return text;
}

function lineOf(character: string, text: string): number | null {
  const offset = text.indexOf(character);
  return offset === -1 ? null : text.slice(0, offset).split("\n").length;
}
