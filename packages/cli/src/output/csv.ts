import { stringify, type Options } from "csv-stringify/sync";
import { escapeControls } from "./print.ts";

/** Null is an empty cell. */
type CsvValue = string | number | null;
export type CsvColumn<Item> = [heading: string, valueOf: (item: Item) => CsvValue];

const OPTIONS: Options = {
  // Puts ' before a text that starts as a formula does, and leaves a negative number alone.
  escape_formulas: true,
  // In many countries a spreadsheet also splits at these, which would let a formula start inside a text.
  quoted_match: /[;\t]/,
  // Some spreadsheets trim a text before they look for a formula.
  cast: { string: (text) => escapeControls(text).replace(/^\s+[=+\-@]/, "'$&") },
};

export function printCsv<Item>(columns: CsvColumn<Item>[], items: Item[]): void {
  const printRow = (cells: CsvValue[]): void => console.log(stringify([cells], { ...OPTIONS, eof: false }));
  printRow(columns.map(([heading]) => heading));
  for (const item of items) printRow(columns.map(([, valueOf]) => valueOf(item)));
}
