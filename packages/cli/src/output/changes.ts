import { structuredPatch } from "diff";
import type { ChangeFragment } from "../generated/operations.ts";
import { fieldName, valueText } from "./fields.ts";
import { count, print, printStyled, type Style } from "./print.ts";
import { shortened } from "./table.ts";

type Difference = ChangeFragment["differences"][number];

const ACTIONS: Record<ChangeFragment["action"], [sign: string, Style]> = {
  CREATED: ["+", "green"],
  UPDATED: ["~", "yellow"],
  DELETED: ["-", "red"],
};
const LINE_STYLES: Record<string, Style> = { "+": "green", "-": "red" };
const SHORT_VALUE = 48;
/** Past so many changed lines, a text is shown as replaced whole. */
const MOST_EDITS = 2000;

export interface ChangesLayout {
  /** How many there are, with those that weren't fetched. */
  total: number;
  indent?: string;
  /** One line for each field, cut to fit. */
  brief?: boolean;
}

export function printChanges(
  changes: ChangeFragment[],
  { total, indent = "", brief = false }: ChangesLayout,
): void {
  for (const change of changes) {
    const [sign, style] = ACTIONS[change.action];
    printStyled(style, `${indent}${sign} ${subjectOf(change)}`);
    for (const difference of change.differences) printDifference(change, difference, `${indent}    `, brief);
  }
  if (total > changes.length)
    printStyled("dim", `${indent}… and ${count(total - changes.length, "more change")}`);
}

function subjectOf({ kind, projectKey, listKey, taskKey, blueprintKey, profileKey }: ChangeFragment): string {
  const inProject = projectKey === null ? "" : ` in ${projectKey}`;
  const owner =
    taskKey !== null
      ? `task ${taskKey}${inProject}`
      : listKey !== null
        ? `list ${listKey}${inProject}`
        : projectKey !== null
          ? `project ${projectKey}`
          : null;
  switch (kind) {
    case "PROJECT":
    case "LIST":
    case "TASK":
      return owner ?? "";
    case "OVERRIDE":
      return owner ? `override of ${owner}` : "global override";
    case "PROFILE":
      return `${projectKey === null ? "global " : ""}profile ${profileKey} of ${blueprintKey}${inProject}`;
    case "AGENT_TOGGLE":
      return `switch for ${blueprintKey}${inProject}`;
    case "BLUEPRINT":
      return `blueprint ${blueprintKey}`;
    case "RUN":
      return `run${blueprintKey === null ? "" : ` of ${blueprintKey}`}${owner ? ` for ${owner}` : ""}`;
    default:
      return kind.toLowerCase().replaceAll("_", " ");
  }
}

function printDifference(
  { action }: ChangeFragment,
  { path, before, after }: Difference,
  indent: string,
  brief: boolean,
): void {
  const [was = "", is = ""] = [before, after].map((value) =>
    value === null ? "(not set)" : valueText(path, value),
  );
  const sides = action === "CREATED" ? [is] : action === "DELETED" ? [was] : [was, is];
  const isShort = sides.every((text) => text.length <= SHORT_VALUE && !text.includes("\n"));
  // Two secrets read the same, and so do two texts that are cut before they differ.
  const shown = brief ? sides.map((text) => shortened(text, SHORT_VALUE)) : sides;
  if (brief || isShort)
    return print(
      `${indent}${fieldName(path)}: ${shown[0] === shown[1] ? `${shown[0]} (changed)` : shown.join(" → ")}`,
    );

  print(`${indent}${fieldName(path)}:`);
  for (const line of changedLines(linesOf(before), linesOf(after)))
    printStyled(LINE_STYLES[line.charAt(0)] ?? "dim", `${indent}  ${line}`.trimEnd());
}

function linesOf(value: unknown): string {
  if (value === null) return "";
  const text =
    typeof value === "string"
      ? value
      : JSON.stringify(value, null, 2).replace(/\{\s*"\$secret": "[^"]*"\s*\}/g, "(secret)");
  return `${text}\n`;
}

/** With two lines around each change. */
function changedLines(before: string, after: string): string[] {
  const patch = structuredPatch("", "", before, after, "", "", { context: 2, maxEditLength: MOST_EDITS });
  const whole = (sign: string, text: string): string[] =>
    text
      .split("\n")
      .slice(0, -1)
      .map((line) => sign + line);
  const hunks = patch?.hunks.map(({ lines }) => lines) ?? [[...whole("-", before), ...whole("+", after)]];
  if (hunks.length === 0) return ["(a secret in it changed)"];
  return hunks.flatMap((lines, index) => [
    ...(index > 0 ? ["…"] : []),
    ...lines.map((line) => `${line.charAt(0)} ${line.slice(1)}`),
  ]);
}
