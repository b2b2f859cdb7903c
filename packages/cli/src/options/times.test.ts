import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { parseTime, periodOf } from "./times.ts";

const NOW = new Date("2031-03-10T12:00:00Z");

beforeEach(() => void vi.useFakeTimers({ now: NOW, toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

it.each([
  ["30m", "2031-03-10T11:30Z"],
  ["12h", "2031-03-10T00:00Z"],
  ["7d", "2031-03-03T12:00Z"],
  ["2w", "2031-02-24T12:00Z"],
  ["2031-03-04T09:30:15.5Z", "2031-03-04T09:30:15.500Z"],
  ["2031-03-04 09:30+02:00", "2031-03-04T07:30Z"],
])("reads %s alike in every time zone", (text, time) => {
  expect(parseTime(text)).toEqual({ local: new Date(time), utc: new Date(time) });
});

it.each([
  ["2031-03-04", [2031, 2, 4]],
  ["2031-03-04T09:30", [2031, 2, 4, 9, 30]],
])("reads %s as local time and as UTC", (text, parts) => {
  expect(parseTime(text)).toEqual({ local: new Date(...parts), utc: new Date(Date.UTC(...parts)) });
});

it("starts today and yesterday at midnight", () => {
  expect(parseTime("Today").utc).toEqual(new Date("2031-03-10"));
  expect(parseTime("yesterday")).toEqual({
    local: new Date(2031, 2, NOW.getDate() - 1),
    utc: new Date("2031-03-09"),
  });
});

it.each(["", "7", "0d", "-7d", "1M", "9999999d", "monday", "2031-02-30", "2031-13-01", "2031-03-04T25:00"])(
  "refuses %j",
  (text) => expect(() => parseTime(text)).toThrow("Give a day or a time"),
);

it("refuses a period that holds no time", () => {
  const day = parseTime("2031-03-04");
  expect(() => periodOf({ since: day, until: day })).toThrow("--until must be later than --since");
});
