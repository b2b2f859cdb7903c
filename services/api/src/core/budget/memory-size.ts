/** An object, or a place in a large one. */
const BYTES_PER_VALUE = 48;
const BYTES_PER_KEY = 80;
/** A key such as "30" makes its object keep a list of that length. */
const BYTES_PER_NUMBERED_KEY = 320;
/** A record's own fields take little more than their text, as records of one kind share a shape. */
const FREE_VALUES = 32;

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
const COLON = ":".charCodeAt(0);
const ZERO = "0".charCodeAt(0);
const BRACE = "{".charCodeAt(0);
const BRACKET = "[".charCodeAt(0);

/** Roughly the bytes that a stored text takes in memory, parsed if it is JSON: `[{},{},…]` grows twentyfold. */
export function memorySize(text: string): number {
  const isJson = text.startsWith("{") || text.startsWith("[");
  return textSize(text) + (isJson ? BYTES_PER_VALUE * Math.max(partsOf(text).values - FREE_VALUES, 0) : 0);
}

/** The same for JSON that a caller sent, whose every key can give its object a shape of its own. */
export function parsedSize(json: string): number {
  const { values, keyBytes } = partsOf(json);
  // One escaped letter makes a whole string take two bytes for each.
  const bytes = json.includes("\\u") ? 2 * json.length : textSize(json);
  return bytes + BYTES_PER_VALUE * values + keyBytes;
}

function textSize(text: string): number {
  return Buffer.byteLength(text) === text.length ? text.length : 2 * text.length;
}

function partsOf(json: string): { values: number; keyBytes: number } {
  let values = 0;
  let keyBytes = 0;
  let textStart = 0;
  for (let index = 0; index < json.length; index++) {
    const code = json.charCodeAt(index);
    if (code === QUOTE) index = endOfText(json, (textStart = index + 1));
    else if (code === COMMA || code === BRACE || code === BRACKET) values++;
    else if (code === COLON)
      keyBytes += mayBeNumber(json.charCodeAt(textStart)) ? BYTES_PER_NUMBERED_KEY : BYTES_PER_KEY;
  }
  return { values, keyBytes };
}

function mayBeNumber(first: number): boolean {
  return (first >= ZERO && first <= ZERO + 9) || first === BACKSLASH;
}

function endOfText(json: string, start: number): number {
  let index = start;
  while (index < json.length && json.charCodeAt(index) !== QUOTE)
    index += json.charCodeAt(index) === BACKSLASH ? 2 : 1;
  return index;
}
