// Waits for the test process to end, however it ends, and then clears away what it left behind.
import { rmSync } from "node:fs";
import { createInterface } from "node:readline";

/** @type {import("./leftovers.ts").Leftover[]} */
let leftovers = [];

// Each line is the whole current list. The input ends when the test process does.
for await (const line of createInterface({ input: process.stdin })) leftovers = JSON.parse(line);

for (const leftover of leftovers) {
  if (!("pid" in leftover)) continue;
  try {
    process.kill(leftover.pid, leftover.signal);
  } catch {
    // It has already ended.
  }
}

for (const leftover of leftovers) {
  if ("folder" in leftover) rmSync(leftover.folder, { recursive: true, force: true, maxRetries: 10 });
}
