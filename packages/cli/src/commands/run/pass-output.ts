import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { setImmediate as afterPendingReads, setTimeout as sleep } from "node:timers/promises";

/** A process that the program left behind may hold its output open for good. */
const END_GRACE_MS = 1000;

/**
 * Copies a program's output to stdout byte for byte, and gives each line to `onLine`.
 * Returns a function to call when the program has exited, which resolves once the rest has been read.
 */
export function passOutputOn(output: Readable, onLine: (line: string) => void): () => Promise<void> {
  const closed = new Promise((resolve) => output.once("close", resolve));
  // Not readline, which also ends a line at U+2028, and JSON may have that inside a text.
  const decoder = new StringDecoder();
  let unfinishedLine = "";
  let hasExited = false;

  output.on("data", (chunk: Buffer) => {
    // A slow reader holds the program up, as it would without `reins` between them.
    if (!process.stdout.write(chunk) && !hasExited) output.pause();
    const lines = decoder.write(chunk).split("\n");
    lines[0] = unfinishedLine + lines[0];
    unfinishedLine = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
  process.stdout.on("drain", () => output.resume());
  // When the reader is gone, as `head` soon is, the program's next write fails as it would have anyway.
  process.stdout.on("error", () => output.destroy());

  return async () => {
    hasExited = true;
    output.resume();
    await Promise.race([closed, sleep(END_GRACE_MS).then(() => afterPendingReads())]);
    output.destroy();
    onLine(unfinishedLine);
  };
}
