import { styleText } from "node:util";
import { print, printable } from "./print.ts";

export interface Row {
  cells: string[];
  dim?: boolean;
}

const GAP = "  ";
const WIDTH_WITHOUT_TERMINAL = 120;
const MIN_LAST_COLUMN_WIDTH = 30;

/** Prints aligned columns. The last gets the rest of the terminal's width, and its text is cut to fit. */
export function printTable(headings: string[], body: Row[], rightAligned: number[] = []): void {
  const { isTTY, columns } = process.stdout;
  const styled = isTTY && process.stdout.hasColors();
  const rows = [{ cells: headings }, ...body].map((row) => ({ ...row, cells: row.cells.map(printable) }));
  const widths = headings.map((_, column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, cells[column]?.length ?? 0), 0),
  );
  // A number is never cut.
  const last = rightAligned.includes(headings.length - 1) ? headings.length : headings.length - 1;

  for (const [index, { cells, dim }] of rows.entries()) {
    const start = widths
      .slice(0, last)
      .map((width, column) => {
        const text = cells[column] ?? "";
        return (rightAligned.includes(column) ? text.padStart(width) : text.padEnd(width)) + GAP;
      })
      .join("");
    const room = Math.max((columns || WIDTH_WITHOUT_TERMINAL) - start.length, MIN_LAST_COLUMN_WIDTH);
    const line = (start + truncate(cells[last] ?? "", room)).trimEnd();
    console.log(styled && (index === 0 || dim) ? styleText(dim ? "dim" : "bold", line) : line);
  }
}

export interface Column<Item> {
  heading: string;
  textOf: (item: Item) => string | null;
  isNumber?: boolean;
}

/** Prints a row for each item, and leaves out the columns that are empty throughout. */
export function printColumns<Item>(columns: Column<Item>[], items: Item[]): void {
  const shown = columns.filter(({ textOf }) => items.some((item) => textOf(item)));
  printTable(
    shown.map(({ heading }) => heading),
    items.map((item) => ({ cells: shown.map(({ textOf }) => textOf(item) ?? "") })),
    shown.flatMap(({ isNumber }, index) => (isNumber ? [index] : [])),
  );
}

/** Prints each text after its label, and leaves out those that are null. */
export function printSummary(all: [label: string, text: string | null][]): void {
  const lines = all.filter(([, text]) => text !== null);
  const width = Math.max(...lines.map(([label]) => label.length));
  for (const [label, text] of lines) print(`${label.padEnd(width)}  ${text}`);
}

export function truncate(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).toWellFormed()}…`;
}
