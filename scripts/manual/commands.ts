import assert from "node:assert/strict";
import type { Reader } from "./reader.ts";

const REVISION = /revision (\d+)/;
const REVISION_OR_ID = /(?<=reins (?:history|revert) )\d+|<id>/g;

/** An `sh` block: every command succeeds. */
export async function tryScript(text: string, reader: Reader): Promise<void> {
  const { status, output } = await type(text, reader);
  assert.equal(status, 0, `The example failed:\n${output}`);
  // GraphQL reports a failure with status 200.
  assert.doesNotMatch(output, /"errors":\[\{/);
}

/** A `console` block: each command after `$` prints the lines below it, in that order and among others. */
export async function trySession(text: string, reader: Reader): Promise<void> {
  const [before, ...steps] = text.replaceAll("\\\n", "").split(/^\$ /m);
  assert.equal(before, "", "A console block starts with a command after $.");
  for (const step of steps) {
    const [command = "", ...shown] = step.split("\n").filter((line) => line.trim());
    assert(shown.length > 0, "A console block shows each command's output.");
    const { output } = await type(command, reader);

    let rest = output.split("\n").map((line) => line.trim());
    for (const line of shown) {
      const found = rest.findIndex((printed) => patternOf(line).test(printed));
      assert(found >= 0, `The command doesn't print:\n${line}\nIt prints:\n${output}`);
      const [revision, actual] = [line, rest[found]].map((it = "") => REVISION.exec(it)?.[1]);
      if (revision && actual) reader.actual.set(revision, actual);
      rest = rest.slice(found + 1);
    }
  }
}

/** Runs a script with the revisions and ids that the reader has seen, in place of the page's. */
function type(script: string, reader: Reader): ReturnType<Reader["run"]> {
  return reader.run(script.replace(REVISION_OR_ID, (shown) => reader.actual.get(shown) ?? shown));
}

/** Numbers, hashes and the width of columns may differ, and "…" stands for any text. */
export function patternOf(line: string): RegExp {
  const source = line
    .trim()
    .replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")
    .replace(/[\da-f]{32}|\d+/g, "[\\da-f]+")
    .replace(/\s+/g, "\\s+")
    .replaceAll("…", ".*");
  return new RegExp(`^${source}$`);
}
