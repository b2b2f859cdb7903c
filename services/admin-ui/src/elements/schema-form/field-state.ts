import { fingerprint, withoutSecrets } from "@reins/settings/form";
import { matchRows } from "./follow-rows.ts";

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
export class FieldState {
  readonly id = `field-${++lastId}`;
  typing?: Typing;
  /** The variant that somebody picked. */
  variant?: number;
  /** The widget that last rendered it. */
  widget?: object;
  /** A list's rows. */
  rows: FieldState[] = [];
  readonly children = new Map<string, FieldState>();
  #widgetState?: object;
  /** A row's item, as it was last rendered. */
  #seen?: string;
  readonly #branchValues = new Map<string, unknown>();

  /** Whether somebody is in the middle of typing, here or beneath. */
  get isTyping(): boolean {
    return this.typing ? !this.typing.left : this.#members.some((member) => member.isTyping);
  }

  get #members(): FieldState[] {
    return [...this.children.values(), ...this.rows];
  }

  child(key: string): FieldState {
    const child = this.children.get(key) ?? new FieldState();
    this.children.set(key, child);
    return child;
  }

  /** What a widget keeps between renders. */
  widgetState<State extends object>(): Partial<State> {
    return (this.#widgetState ??= {});
  }

  /** A row for each item. When the list was changed from outside, rows follow their items. */
  rowsFor(items: unknown[]): FieldState[] {
    const prints = items.map(fingerprint);
    const earlier = this.rows;
    const seen = earlier.map((row, index) => row.#seen ?? prints[index] ?? "");
    const rows = matchRows(seen, prints).map((from) => earlier[from ?? -1] ?? new FieldState());
    rows.forEach((row, index) => (row.#seen = prints[index]));
    // A row that was removed under somebody's fingers stays, and is stored again with their text.
    return (this.rows = [...rows, ...earlier.filter((row) => row.isTyping && !rows.includes(row))]);
  }

  /**
   * Sets aside what one branch of a union stores, and gives back what the next one stored. Arrow keys in a
   * menu pass through branches, and that must cost nothing. A saved secret doesn't outlive its branch.
   */
  switchBranch(from: unknown, to: unknown, stored: unknown): unknown {
    return this.#branchValues.set(fingerprint(from), withoutSecrets(stored)).get(fingerprint(to));
  }

  /** Forgets what was typed here and beneath. The ids stay, so that no control is made anew. */
  clear(): void {
    this.typing = this.variant = this.#widgetState = undefined;
    for (const member of this.#members) member.clear();
  }
}
