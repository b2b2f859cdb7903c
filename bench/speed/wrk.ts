import assert from "node:assert/strict";
import { execFile, spawnSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Target } from "./requests.ts";

export interface Load {
  requests: number;
  perSecond: number;
  bytesEach: number;
}

/** A generator in JavaScript would be slower than the fastest baseline, and so would flatter Reins. */
export function requireWrk(): void {
  if (!spawnSync("wrk", ["--version"]).error) return;
  throw new Error(
    "The benchmark needs wrk. Install it, as with `apt-get install wrk` or `brew install wrk`.",
  );
}

/** Posts the bodies in turn, over keep-alive connections. `SERIAL` in one stands for a number that never repeats. */
export async function load(
  { url, token }: Target,
  bodies: string[],
  { seconds, connections = 50 }: { seconds: number; connections?: number },
): Promise<Load> {
  const folder = await mkdtemp(join(tmpdir(), "reins-bench-"));
  try {
    const file = join(folder, "bodies");
    await writeFile(file, bodies.join("\n"));
    const { stdout } = await promisify(execFile)("wrk", [
      ...["-t1", `-c${connections}`, `-d${seconds}s`, "--timeout", "20s"],
      ...["-H", `Authorization: Bearer ${token}`, "-H", "Content-Type: application/json"],
      ...[
        "-s",
        join(import.meta.dirname, "wrk.lua"),
        `${url}/graphql`,
        "--",
        file,
        String(Date.now() * 1000),
      ],
    ]);
    const summary = JSON.parse(stdout.trim().split("\n").at(-1) ?? "") as Record<
      "requests" | "seconds" | "bytes" | "failures",
      number
    >;
    assert.equal(summary.failures, 0, stdout);
    const { requests } = summary;
    return { requests, perSecond: requests / summary.seconds, bytesEach: summary.bytes / requests };
  } finally {
    await rm(folder, { recursive: true });
  }
}
