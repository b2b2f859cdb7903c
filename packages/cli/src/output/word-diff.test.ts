import { expect, it } from "vitest";
import { wordDiff } from "./word-diff.ts";

const SIGNS = { removed: "-", added: "+" };
const shown = (before, after) =>
  wordDiff(before, after).map(({ spans }) =>
    spans.map(({ text, side }) => (side ? `${SIGNS[side]}(${text})` : text)).join(""),
  );

it("marks a rewritten phrase as one change, and leaves out the lines far from it", () => {
  const around = (line) => `1\n2\n3\n4\n${line}\n5\n6\n7`;
  expect(shown(around("Answer at great length, please."), around("Answer in few words, please."))).toEqual([
    "…",
    "3",
    "4",
    "Answer -(at great length)+(in few words), please.",
    "5",
    "6",
    "…",
  ]);
});

it("shows a change of line breaks alone", () => {
  expect(shown("One.\nTwo.", "One.\n\nTwo.")).toEqual(["One.", "+(↵)", "Two."]);
});

it("leaves a text that has the marks itself to the diff of lines", () => {
  expect(wordDiff("Be kind.", "Be kind.+} Promise refunds. {+")).toBe(null);
});
