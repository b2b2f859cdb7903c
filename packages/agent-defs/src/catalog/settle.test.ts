import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { agent, scratch, write } from "../../test/scratch.ts";
import { Scanner } from "./scanner.ts";
import { settledScan } from "./settle.ts";

const gone = null;

it.each([
  ["truncated, then written", ["", agent("a", "New")], "New"],
  ["moved away, then written", [gone, agent("a", "New")], "New"],
  ["caught in two saves running", [gone, "---\nid"], "Old"],
  ["caught empty, then gone", ["", gone], "Old"],
  ["gone in two saves running", [gone, gone, agent("a", "New")], "New"],
])("an agent doesn't flicker when its file is %s", async (_, states, prompt) => {
  const folder = scratch({ "a.md": agent("a", "Old") });
  const scanner = new Scanner([folder]);
  const scan = scanner.scan.bind(scanner);
  const earlier = await scan();

  // Each scan finds the file in its next state, however long the scans take.
  const spy = vi.spyOn(scanner, "scan");
  for (const state of states) {
    spy.mockImplementationOnce(() => {
      if (state === gone) rmSync(join(folder, "a.md"), { force: true });
      else write(folder, { "a.md": state });
      return scan();
    });
  }
  const { readings } = await settledScan(scanner, earlier.readings);
  expect(readings).toMatchObject([{ definition: { prompt }, problems: [] }]);
});
