export type JsonObject = Record<string, unknown>;
export type JsonType = "null" | "boolean" | "number" | "string" | "array" | "object";

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isArray(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** Undefined for what JSON can't hold, such as NaN. */
export function jsonType(value: unknown): JsonType | undefined {
  if (value === null) return "null";
  if (isArray(value)) return "array";
  const type = typeof value;
  if (type === "number") return Number.isFinite(value) ? type : undefined;
  return type === "string" || type === "boolean" || type === "object" ? type : undefined;
}

/** Reads a key as data, so that `constructor` finds nothing inherited. */
export function getOwn(holder: unknown, key: string): unknown {
  return typeof holder === "object" && holder !== null && Object.hasOwn(holder, key)
    ? (holder as JsonObject)[key]
    : undefined;
}

/** Writes a key as data, so that `__proto__` changes no prototype. */
export function setOwn(holder: JsonObject, key: string, value: unknown): void {
  if (key !== "__proto__") holder[key] = value;
  else Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A deep copy made of plain objects, without their undefined properties. */
export function copyJson<T>(value: T): T {
  if (isArray(value)) return Array.from(value, copyJson) as T;
  if (!isObject(value)) return value;
  const copy: JsonObject = {};
  for (const key of Object.keys(value)) {
    if (value[key] !== undefined) setOwn(copy, key, copyJson(value[key]));
  }
  return copy as T;
}

/** The same text for equal values, whatever the order of their keys. */
export function fingerprint(value: unknown): string {
  if (isArray(value)) return `[${value.map(fingerprint).join()}]`;
  if (!isObject(value)) return typeof value === "string" ? JSON.stringify(value) : String(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${fingerprint(value[key])}`).join()}}`;
}

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && typeof b === "object" && fingerprint(a) === fingerprint(b));
}
