import { fingerprint, withoutSecrets } from "@reins/settings/form";
import { followRows } from "./follow-rows.ts";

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
  /** A row's item, as it was last rendered. */
  #seen?: string;
  readonly #setAside = new Map<string, unknown>();

  /** Whether somebody is in the middle of typing, here or beneath. */
  get isTyping(): boolean {
    return this.typing ? !this.typing.left : this.#members.some((member) => member.isTyping);
  }

  get #members(): Memory[] {
    return [...this.children.values(), ...this.rows];
  }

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
    const earlier = this.rows;
    const seen = earlier.map((row, index) => row.#seen ?? prints[index] ?? "");
    const rows = followRows(seen, prints).map((from) => earlier[from ?? -1] ?? new Memory());
    rows.forEach((row, index) => (row.#seen = prints[index]));
    // A row that was removed under somebody's fingers stays, and is stored again with their text.
    return (this.rows = [...rows, ...earlier.filter((row) => row.isTyping && !rows.includes(row))]);
  }

  /**
   * Sets aside what one branch of a union stores, and gives back what the next one stored. Arrow keys in a
   * menu pass through branches, and that must cost nothing. A saved secret doesn't outlive its branch.
   */
  swap(from: unknown, to: unknown, stored: unknown): unknown {
    return this.#setAside.set(fingerprint(from), withoutSecrets(stored)).get(fingerprint(to));
  }

  /** Forgets what was typed here and beneath. The ids stay, so that no control is made anew. */
  clear(): void {
    this.typing = this.variant = this.#state = undefined;
    for (const member of this.#members) member.clear();
  }
}
