import { styleText } from "node:util";
import { printable } from "./print.ts";

export interface Row {
  cells: string[];
  dim?: boolean;
}

const GAP = "  ";
const WIDTH_WITHOUT_TERMINAL = 120;
const MIN_LAST_COLUMN_WIDTH = 30;

/** Prints aligned columns. The last gets the rest of the terminal's width, and its text is cut to fit. */
export function printTable(headings: string[], body: Row[]): void {
  const { isTTY, columns } = process.stdout;
  const styled = isTTY && process.stdout.hasColors();
  const rows = [{ cells: headings }, ...body].map((row) => ({ ...row, cells: row.cells.map(printable) }));
  const widths = headings
    .slice(0, -1)
    .map((_, column) => Math.max(...rows.map(({ cells }) => cells[column]?.length ?? 0)));

  for (const [index, { cells, dim }] of rows.entries()) {
    const start = widths.map((width, column) => (cells[column] ?? "").padEnd(width) + GAP).join("");
    const room = Math.max((columns || WIDTH_WITHOUT_TERMINAL) - start.length, MIN_LAST_COLUMN_WIDTH);
    const line = (start + truncate(cells.at(-1) ?? "", room)).trimEnd();
    console.log(styled && (index === 0 || dim) ? styleText(dim ? "dim" : "bold", line) : line);
  }
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
