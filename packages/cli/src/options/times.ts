import { InvalidArgumentError } from "@commander-js/extra-typings";

const SECONDS_IN_UNIT: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };
const DAYS_AGO = new Map([
  ["today", 0],
  ["yesterday", 1],
]);
const DAY_AND_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|[+-]\d\d:?\d\d)?)?$/i;

/** A typed time, read in both ways. They differ where the text leaves the time zone open. */
export interface TypedTime {
  local: Date;
  utc: Date;
}

/** The seconds in a length of time such as 15m or 7d. NaN for any other text. */
export function secondsIn(text: string): number {
  const [, count, unit = ""] = /^([1-9]\d*)([a-z])$/.exec(text) ?? [];
  return Number(count) * (SECONDS_IN_UNIT[unit] ?? NaN);
}

/** Takes a day, a time, "today", "yesterday", or how long ago. */
export function parseTime(text: string): TypedTime {
  const time = namedDay(text) ?? dayAndTime(text) ?? ago(text);
  // An invalid date has no year.
  if (time.utc.getUTCFullYear() >= 1) return time;
  throw new InvalidArgumentError(
    "Give a day or a time, such as today, 2031-03-04 or 2031-03-04T09:30, or how long ago, such as 30m, 12h, 7d or 2w.",
  );
}

/** `--since` and `--until` as the API takes them. */
export function periodOf(
  flags: { since?: TypedTime; until?: TypedTime },
  zone: keyof TypedTime = "local",
): { since?: string; until?: string } {
  const [since, until] = [flags.since?.[zone], flags.until?.[zone]];
  if (since && until && since >= until)
    throw new Error("--until must be later than --since. For one whole day, give the next day as --until.");
  return { since: since?.toISOString(), until: until?.toISOString() };
}

function namedDay(text: string): TypedTime | null {
  const days = DAYS_AGO.get(text.toLowerCase());
  if (days === undefined) return null;
  const [local, utc] = [new Date(), new Date()];
  local.setHours(-24 * days, 0, 0, 0);
  utc.setUTCHours(-24 * days, 0, 0, 0);
  return { local, utc };
}

function dayAndTime(text: string): TypedTime | null {
  const [, day, time = "00:00", offset] = DAY_AND_TIME.exec(text) ?? [];
  // `Date` would take 30 February for a day in March.
  if (!day || new Date(day).getUTCDate() !== Number(day.slice(-2))) return null;
  return {
    local: new Date(`${day}T${time}${offset ?? ""}`),
    utc: new Date(`${day}T${time}${offset ?? "Z"}`),
  };
}

function ago(text: string): TypedTime {
  const time = new Date(Date.now() - secondsIn(text) * 1000);
  return { local: time, utc: time };
}
