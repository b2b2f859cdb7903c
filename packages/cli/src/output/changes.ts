import { structuredPatch } from "diff";
import type { ChangeFragment } from "../generated/operations.ts";
import { describeChange, undescribedDifferences } from "./change-kinds.ts";
import { fieldName, valueText } from "./fields.ts";
import { count, print, printStyled, type Style } from "./print.ts";
import { truncate } from "./table.ts";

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
}

interface ChangesLayout extends Layout {
  /** The number of changes, including those that weren't fetched. */
  total: number;
}

interface DifferenceLayout extends Layout {
  /** A new record shows only its values after, and a deleted one only those before. */
  action?: ChangeFragment["action"];
}

export function printChanges(
  changes: ChangeFragment[],
  { total, indent = "", brief = false }: ChangesLayout,
): void {
  for (const change of changes) {
    const [sign, style] = ACTIONS[change.action];
    printStyled(style, `${indent}${sign} ${describeChange(change)}`);
    printDifferences(withVersionNumbers(change), { action: change.action, indent: `${indent}    `, brief });
  }
  if (total > changes.length)
    printStyled("dim", `${indent}… and ${count(total - changes.length, "more change")}`);
}

function withVersionNumbers(change: ChangeFragment): Difference[] {
  const named = (path: string, value: unknown): unknown => {
    const number = change.versions.find(({ version }) => version === value)?.number;
    if (number !== undefined) return `v${number}`;
    // A dry run's version has no number yet.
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
  for (const difference of differences) printDifference(difference, layout);
}

function printDifference(
  { path, before, after, setToNull }: Difference,
  { action = "UPDATED", indent = "", brief = false }: DifferenceLayout,
): void {
  const storedNull = path.startsWith("/parameters/") ? "(dropped)" : "null";
  const textOf = (value: unknown, side: typeof setToNull): string =>
    value !== null ? valueText(path, value) : side === setToNull ? storedNull : "(not set)";
  const [oldText, newText] = [textOf(before, "BEFORE"), textOf(after, "AFTER")];
  const sides = action === "CREATED" ? [newText] : action === "DELETED" ? [oldText] : [oldText, newText];
  const isShort = sides.every((text) => text.length <= MAX_INLINE_LENGTH && !text.includes("\n"));
  // Both sides can print the same: two secrets do, and so do two texts that are cut before they differ.
  const shown = brief ? sides.map((text) => truncate(text, MAX_INLINE_LENGTH)) : sides;
  if (brief || isShort)
    return print(
      `${indent}${fieldName(path)}: ${shown[0] === shown[1] ? `${shown[0]} (changed)` : shown.join(" → ")}`,
    );

  print(`${indent}${fieldName(path)}:`);
  for (const line of diffLines(toDiffText(path, before), toDiffText(path, after)))
    printStyled(LINE_STYLES[line.charAt(0)] ?? "dim", `${indent}  ${line}`.trimEnd());
}

function toDiffText(path: string, value: unknown): string {
  if (value === null) return "";
  if (path === "/messages" || path === "/error") return `${valueText(path, value)}\n`;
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
