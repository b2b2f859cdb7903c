import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const TRIES = 400;

/** Waits for a truthy answer, and fails after 40 seconds or more. */
export async function until(what: string, holds: () => unknown): Promise<void> {
  for (let tries = 0; !(await holds()); tries++) {
    assert(tries < TRIES, `It has taken too long until ${what}.`);
    await sleep(100);
  }
}
