import { fingerprint, type Field } from "@reins/settings/form";
import { matchRows } from "./follow-rows.ts";
import type { MessageKey } from "./messages.ts";

/** What some typed text stands for: a value, none (`undefined`), or nothing that could be stored. */
export type Parsed = { value: unknown } | { error: MessageKey };

/** A value that a field shows and edits as its own, but that stays out of the form's value for now. */
export interface Hold {
  /**
   * `new` is a row or an entry that isn't there yet. `branch` is another branch of a union than the stored one, or
   * a group in place of no value. `copy` is an inherited list that was edited, and so lacks its secrets.
   */
  reason: "new" | "branch" | "copy";
  value: unknown;
  /** False while the person has only opened it. Otherwise it is applied as soon as it lacks nothing. */
  isMeant: boolean;
  /** A key has moved the menu to this branch, perhaps on the way to another. */
  isStep?: boolean;
  /** What the field stored when it was last rendered. */
  stored?: unknown;
}

/** One key of a map. */
export interface Entry {
  state: FieldState;
  key: string;
  /** Added here, and not stored yet. */
  isNew?: boolean;
  /** A name that is being typed. The key changes only once it is left. */
  typed?: string;
}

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
  hold?: Hold;
  /** The field as it was last rendered. */
  shown?: Field;
  /** It was a secret in an inherited list, which a copy of that list can't keep. */
  hadInheritedSecret = false;
  /** The variant that somebody picked. */
  variant?: number;
  /** The widget that last rendered it. */
  widget?: object;
  /** A list's rows. */
  rows: FieldState[] = [];
  /** A map's keys. */
  entries: Entry[] = [];
  readonly children = new Map<string, FieldState>();
  #widgetState?: object;
  /** A row's item, as it was last rendered. */
  #seen?: string;
  readonly #branchValues = new Map<string, unknown>();

  /** Whether somebody is in the middle of typing, here or beneath. */
  get isTyping(): boolean {
    return this.typing ? !this.typing.left : this.#members.some((member) => member.isTyping);
  }

  /** Whether its box holds text that can't be stored. */
  get isUnreadable(): boolean {
    return this.typing !== undefined && "error" in this.typing.parsed;
  }

  get #members(): FieldState[] {
    return [...this.children.values(), ...this.rows, ...this.entries.map(({ state }) => state)];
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

  /** A row for each item, and then the new ones. When the list was changed from outside, rows follow their items. */
  rowsFor(items: unknown[]): FieldState[] {
    const prints = items.map(fingerprint);
    const isNew = (row: FieldState): boolean => row.hold?.reason === "new";
    const earlier = this.rows.filter((row) => !isNew(row));
    const seen = earlier.map((row, index) => row.#seen ?? prints[index] ?? "");
    const rows = matchRows(seen, prints).map((from) => earlier[from ?? -1] ?? new FieldState());
    rows.forEach((row, index) => (row.#seen = prints[index]));
    // A row that was removed under somebody's fingers stays, and is stored again with their text.
    const removed = earlier.filter((row) => row.isTyping && !rows.includes(row));
    return (this.rows = [...rows, ...removed, ...this.rows.filter(isNew)]);
  }

  /** Keeps what one branch of a union stores, saved secrets too, so that coming back to it costs nothing. */
  setAside(branch: unknown, stored: unknown): void {
    this.#branchValues.set(fingerprint(branch), stored);
  }

  setAsideFor(branch: unknown): unknown {
    return this.#branchValues.get(fingerprint(branch));
  }

  /** Forgets what was typed and held, here and beneath. The ids stay, so that no control is made anew. */
  clear(): void {
    this.rows = this.rows.filter((row) => row.hold?.reason !== "new");
    this.typing = this.hold = this.variant = this.#widgetState = undefined;
    this.hadInheritedSecret = false;
    this.entries = [];
    for (const member of this.#members) member.clear();
  }
}
