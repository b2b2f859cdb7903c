import { styleText } from "node:util";
import { printable } from "./print.ts";

export interface Row {
  cells: string[];
  faint?: boolean;
}

const GAP = "  ";
const WIDTH_WITHOUT_TERMINAL = 120;
const NARROWEST_LAST_COLUMN = 30;

/** The last column takes the room that is left, and is cut to fit it. */
export function printTable(headings: string[], body: Row[]): void {
  const { isTTY, columns } = process.stdout;
  const styled = isTTY && process.stdout.hasColors();
  const rows = [{ cells: headings }, ...body].map((row) => ({ ...row, cells: row.cells.map(printable) }));
  const widths = headings
    .slice(0, -1)
    .map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)));

  for (const [index, { cells, faint }] of rows.entries()) {
    const start = widths.map((width, column) => (cells[column] ?? "").padEnd(width) + GAP).join("");
    const room = Math.max((columns || WIDTH_WITHOUT_TERMINAL) - start.length, NARROWEST_LAST_COLUMN);
    const line = (start + shortened(cells.at(-1) ?? "", room)).trimEnd();
    console.log(styled && (index === 0 || faint) ? styleText(faint ? "dim" : "bold", line) : line);
  }
}

export function shortened(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
