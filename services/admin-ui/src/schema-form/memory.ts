import { fingerprint } from "@reins/settings/form";

/** What some typed text stands for: a value, none (`undefined`), or nothing that could be stored. */
export type Parsed = { value: unknown } | { error: string };

/** Text that is being typed, or that was left because it can't be stored. */
export interface Typing {
  /** One for each of the control's boxes. */
  texts: string[];
  parsed: Parsed;
  /** What the field stored before, and stores again for as long as the text makes no sense. */
  before: unknown;
  written: unknown;
  left?: boolean;
}

let lastId = 0;

/** What the form knows of a field beyond its value. It moves with a row, and with a renamed key. */
export class Memory {
  readonly id = `field-${++lastId}`;
  typing?: Typing;
  /** The variant that somebody picked. */
  variant?: number;
  /** The widget that last rendered it. */
  widget?: object;
  /** A list's rows. */
  rows: Memory[] = [];
  readonly children = new Map<string, Memory>();
  #state?: object;
  #seen?: string;

  child(key: string): Memory {
    const child = this.children.get(key) ?? new Memory();
    this.children.set(key, child);
    return child;
  }

  /** What a widget keeps between renders. */
  state<State extends object>(): Partial<State> {
    return (this.#state ??= {});
  }

  /** A row for each item. When the list was changed from outside, rows follow their items. */
  rowsFor(items: unknown[]): Memory[] {
    const prints = items.map(fingerprint);
    const spare = new Set(this.rows);
    const take = (row: Memory | undefined): Memory | undefined =>
      row && spare.delete(row) ? row : undefined;
    const inPlace = (index: number): Memory | undefined => {
      const row = this.rows[index];
      return row && (row.typing || row.#seen === undefined || row.#seen === prints[index])
        ? take(row)
        : undefined;
    };
    this.rows = prints
      .map((_, index) => (items.length === this.rows.length ? inPlace(index) : undefined))
      .map((row, index) => row ?? take([...spare].find((other) => other.#seen === prints[index])))
      .map((row) => row ?? take([...spare][0]) ?? new Memory());
    this.rows.forEach((row, index) => (row.#seen = prints[index]));
    return this.rows;
  }

  /** Forgets what was typed here and beneath. The ids stay, so that no control is made anew. */
  clear(): void {
    this.typing = this.variant = this.#state = undefined;
    for (const child of [...this.children.values(), ...this.rows]) child.clear();
  }
}
