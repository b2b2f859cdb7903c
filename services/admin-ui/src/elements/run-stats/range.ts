const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export const RANGE_NAMES = ["24h", "7d", "14d", "30d", "90d"];
export const DEFAULT_RANGE = "14d";

export interface Period {
  since: string;
  until: string;
}

/** Whole UTC hours or days, which the server counts quickest. */
export interface Range extends Period {
  /** One of `RANGE_NAMES`, or a day. */
  name: string;
  unit: "HOUR" | "DAY";
}

/** A named range ends with the hour or day that is under way. Undefined for any other text, as an address may hold. */
export function rangeNamed(name: string, now: number): Range | undefined {
  if (RANGE_NAMES.includes(name)) {
    const [unit, size] = name.endsWith("h") ? (["HOUR", HOUR_MS] as const) : (["DAY", DAY_MS] as const);
    const end = (Math.floor(now / size) + 1) * size;
    return { name, unit, ...between(end - parseInt(name) * size, end) };
  }
  // A year that is still being typed is no day yet, and `Date` would take 30 February for a day in March.
  const start = /^2\d{3}-\d\d-\d\d$/.test(name) ? Date.parse(name) : NaN;
  if (Number.isNaN(start) || !new Date(start).toISOString().startsWith(name)) return undefined;
  return { name, unit: "HOUR", ...between(start, start + DAY_MS) };
}

export function periodsOf({ since, until, unit }: Range): Period[] {
  const size = unit === "HOUR" ? HOUR_MS : DAY_MS;
  const start = Date.parse(since);
  return Array.from({ length: (Date.parse(until) - start) / size }, (_, index) =>
    between(start + index * size, start + (index + 1) * size),
  );
}

export function holds({ since, until }: Period, at: string | null): boolean {
  const time = Date.parse(at ?? "");
  return time >= Date.parse(since) && time < Date.parse(until);
}

function between(start: number, end: number): Period {
  return { since: new Date(start).toISOString(), until: new Date(end).toISOString() };
}
