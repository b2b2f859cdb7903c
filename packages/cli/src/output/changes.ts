import { structuredPatch } from "diff";
import type { ChangeFragment } from "../generated/operations.ts";
import { describeChange, undescribedDifferences } from "./change-kinds.ts";
import { fieldName, valueText, WORDED_PATHS } from "./fields.ts";
import { indented, lineOf, printLines, type Line } from "./lines.ts";
import { count, type Style } from "./print.ts";
import { truncate } from "./table.ts";
import { wordDiff } from "./word-diff.ts";

type Sent = ChangeFragment["differences"][number];
type Difference = Omit<Sent, "setToNull"> & Partial<Sent>;

const ACTIONS: Record<ChangeFragment["action"], [sign: string, Style]> = {
  CREATED: ["+", "green"],
  UPDATED: ["~", "yellow"],
  DELETED: ["-", "red"],
};
const LINE_STYLES: Record<string, Style> = { "+": "green", "-": "red" };
const MAX_INLINE_LENGTH = 48;
/** A text with more changed lines than this is shown as replaced whole, since comparing it takes too long. */
const MAX_CHANGED_LINES = 2000;

interface Layout {
  indent?: string;
  /** Whether to print one shortened line for each field, in place of a diff. */
  brief?: boolean;
  /** Whether a diff marks the words that changed, in place of whole lines. */
  byWord?: boolean;
}

interface ChangesLayout extends Layout {
  /** The number of changes, including those that weren't fetched. */
  total: number;
}

interface DifferenceLayout extends Layout {
  /** A new record shows only its values after, and a deleted one only those before. */
  action?: ChangeFragment["action"];
}

export function printChanges(changes: ChangeFragment[], { total, ...layout }: ChangesLayout): void {
  printLines(changes.flatMap((change) => changeLines(change, layout)));
  if (total > changes.length)
    printLines([
      lineOf(`${layout.indent ?? ""}… and ${count(total - changes.length, "more change")}`, "dim"),
    ]);
}

/** A line that names the record, and then its differences. */
export function changeLines(change: ChangeFragment, { indent = "", ...layout }: Layout): Line[] {
  return [
    changeHeading(change, indent),
    ...withVersionNumbers(change).flatMap((difference) =>
      differenceLines(difference, { ...layout, action: change.action, indent: `${indent}    ` }),
    ),
  ];
}

export function changeHeading(change: ChangeFragment, indent = ""): Line {
  const [sign, style] = ACTIONS[change.action];
  return lineOf(`${indent}${sign} ${describeChange(change)}`, style);
}

function withVersionNumbers(change: ChangeFragment): Difference[] {
  const named = (path: string, value: unknown): unknown => {
    const number = change.versions.find(({ version }) => version === value)?.number;
    if (number) return `v${number}`;
    // The version of a dry run or a proposal has no number yet.
    return path === "/version" && value !== null ? "(a new one)" : value;
  };
  return undescribedDifferences(change).map(({ path, before, after, setToNull }) => ({
    path,
    setToNull,
    before: named(path, before),
    after: named(path, after),
  }));
}

export function printDifferences(differences: Difference[], layout: DifferenceLayout): void {
  printLines(differences.flatMap((difference) => differenceLines(difference, layout)));
}

function differenceLines(
  { path, before, after, setToNull }: Difference,
  { action = "UPDATED", indent = "", brief = false, byWord = false }: DifferenceLayout,
): Line[] {
  const storedNull = path.startsWith("/parameters/") ? "(dropped)" : "null";
  const textOf = (value: unknown, side: typeof setToNull): string =>
    value !== null ? valueText(path, value) : side === setToNull ? storedNull : "(not set)";
  const [oldText, newText] = [textOf(before, "BEFORE"), textOf(after, "AFTER")];
  const sides = action === "CREATED" ? [newText] : action === "DELETED" ? [oldText] : [oldText, newText];
  const isShort = sides.every((text) => text.length <= MAX_INLINE_LENGTH && !text.includes("\n"));
  // Both sides can print the same: two secrets do, and so do two texts that are cut before they differ.
  const shown = brief ? sides.map((text) => truncate(text, MAX_INLINE_LENGTH)) : sides;
  const label = `${indent}${fieldName(path)}:`;
  if (brief || isShort)
    return [lineOf(`${label} ${shown[0] === shown[1] ? `${shown[0]} (changed)` : shown.join(" → ")}`)];

  const [oldLines, newLines] = [toDiffText(path, before), toDiffText(path, after)];
  const hasBothSides = before !== null && after !== null;
  const words = byWord && hasBothSides ? wordDiff(oldLines.slice(0, -1), newLines.slice(0, -1)) : null;
  const lines =
    words?.map((line) => (line.spans.length > 0 ? indented(line, `${indent}    `) : line)) ??
    diffLines(oldLines, newLines).map((line) =>
      lineOf(`${indent}  ${line}`.trimEnd(), LINE_STYLES[line.charAt(0)] ?? "dim"),
    );
  return [lineOf(label), ...lines];
}

function toDiffText(path: string, value: unknown): string {
  if (value === null) return "";
  if (WORDED_PATHS.includes(path)) return `${valueText(path, value)}\n`;
  const text =
    typeof value === "string"
      ? value
      : JSON.stringify(value, null, 2).replace(/\{\s*"\$secret": "[^"]*"\s*\}/g, "(secret)");
  return `${text}\n`;
}

/** The lines of a unified diff, with two lines of context around each change. */
function diffLines(before: string, after: string): string[] {
  const patch = structuredPatch("", "", before, after, "", "", {
    context: 2,
    maxEditLength: MAX_CHANGED_LINES,
  });
  const prefixLines = (sign: string, text: string): string[] =>
    text
      .split("\n")
      .slice(0, -1)
      .map((line) => sign + line);
  const hunks = patch?.hunks.map(({ lines }) => lines) ?? [
    [...prefixLines("-", before), ...prefixLines("+", after)],
  ];
  if (hunks.length === 0) return ["(a secret in it changed)"];
  return hunks.flatMap((lines, index) => [
    ...(index > 0 ? ["…"] : []),
    ...lines.map((line) => `${line.charAt(0)} ${line.slice(1)}`),
  ]);
}
