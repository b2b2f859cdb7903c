/** An object, or a place in a large one. */
const BYTES_PER_VALUE = 48;
/** A record's own fields take little more than their text, as records of one kind share a shape. */
const FREE_VALUES = 32;

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = "\\".charCodeAt(0);
const COMMA = ",".charCodeAt(0);
const BRACE = "{".charCodeAt(0);
const BRACKET = "[".charCodeAt(0);

/** Roughly the bytes that a text takes in memory, parsed if it is JSON: `[{},{},…]` grows twentyfold. */
export function memorySize(text: string): number {
  const bytes = Buffer.byteLength(text) === text.length ? text.length : 2 * text.length;
  const isJson = text.startsWith("{") || text.startsWith("[");
  return isJson ? bytes + BYTES_PER_VALUE * Math.max(valuesIn(text) - FREE_VALUES, 0) : bytes;
}

function valuesIn(json: string): number {
  let values = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const code = json.charCodeAt(index);
    if (code === BACKSLASH) index++;
    else if (code === QUOTE) isInString = !isInString;
    else if (!isInString && (code === COMMA || code === BRACE || code === BRACKET)) values++;
  }
  return values;
}
