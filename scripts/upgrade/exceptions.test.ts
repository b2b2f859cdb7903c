import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BROKEN_EXAMPLES, IN_STORED_DATA, MISREADS } from "./exceptions.ts";

test("the changelog tells users of each difference that the upgrade check allows", () => {
  const changelog = readFileSync(new URL("../../CHANGELOG.md", import.meta.url), "utf8");
  const notes = [...MISREADS, ...IN_STORED_DATA, ...BROKEN_EXAMPLES].map(({ note }) => note);
  expect(notes.filter((note) => !changelog.includes(note))).toEqual([]);
});
