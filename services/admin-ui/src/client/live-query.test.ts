import { afterEach, expect, it, vi } from "vitest";
import { LiveQuery } from "./live-query.ts";

type Page = EventTarget & { hidden: boolean };

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** The seconds at which a query is sent in a minute of pushes, when each answer takes so long. */
async function askedAt(answerMs: number, whileAt?: (second: number, page: Page) => void) {
  vi.useFakeTimers({ now: 0 });
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal("document", page);
  const seconds: number[] = [];
  function load() {
    seconds.push(Date.now() / 1000);
    return new Promise((resolve) => setTimeout(resolve, answerMs));
  }
  const query = new LiveQuery(
    { key: ["results"], load, affectedBy: () => true, pushIntervalMs: 14_000 },
    vi.fn(),
  );
  query.listeners.add(() => {});
  for (let second = 0; second < 60; second++) {
    whileAt?.(second, page);
    void query.refreshAfterPush();
    await vi.advanceTimersByTimeAsync(1000);
  }
  return seconds;
}

it("rests after each answer to a push, and longer after a slow one", async () => {
  expect(await askedAt(1000)).toEqual([0, 15, 30, 45, 60]);
  expect(await askedAt(7000)).toEqual([0, 28, 56]);
});

it("asks nothing while the page is hidden, and catches up when it is shown", async () => {
  const seconds = await askedAt(1000, (second, page) => {
    page.hidden = second >= 5 && second < 50;
    if (second === 50) page.dispatchEvent(new Event("visibilitychange"));
  });
  expect(seconds).toEqual([0, 50]);
});
