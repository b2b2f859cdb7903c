import { isWithin, same, valueAt, withValueAt } from "./tree.ts";

interface Edit {
  value: unknown;
  /** The stored value that the person started from. */
  base: unknown;
  /** False for a field that only has the focus. */
  changed: boolean;
}

/** What a person changed in a record, by a field's name or a pointer. No edit lies inside another. */
export class Edits<Fields extends object> {
  readonly #edits = new Map<string, Edit>();
  #focusedPath?: string;

  get changed(): string[] {
    return [...this.#edits].filter(([, edit]) => edit.changed).map(([path]) => path);
  }

  /** The record with these edits in it, or with all of them. */
  applyTo(stored: Fields, paths = [...this.#edits.keys()]): Fields {
    return paths.reduce((tree, path) => withValueAt(tree, path, this.#edits.get(path)?.value), stored);
  }

  /** Whether someone else changed this while the person was editing it. */
  hasConflict(stored: Fields, path: string): boolean {
    const edit = this.#edits.get(path);
    const theirs = valueAt(stored, path);
    return !!edit?.changed && !same(theirs, edit.base) && !same(theirs, edit.value);
  }

  /** Takes the value at a path from a whole new record. */
  put(stored: Fields, path: string, next: Fields): void {
    const outer = this.#enclosingEdit(path);
    let started = stored;
    for (const [inner, { base }] of this.#edits) {
      if (!isWithin(inner, outer)) continue;
      started = withValueAt(started, inner, base);
      this.#edits.delete(inner);
    }
    this.#edits.set(outer, { value: valueAt(next, outer), base: valueAt(started, outer), changed: true });
  }

  /** Keeps a value as it is shown, whatever the server says, until another is held or none. */
  hold(stored: Fields, path?: string): void {
    const held = (this.#focusedPath = path && this.#enclosingEdit(path));
    if (!held || this.#edits.has(held)) return;
    const value = valueAt(stored, held);
    this.#edits.set(held, { value, base: value, changed: false });
  }

  keepMine(stored: Fields, path: string): void {
    const edit = this.#edits.get(path);
    if (edit) edit.base = valueAt(stored, path);
  }

  drop(path?: string): void {
    if (path) this.#edits.delete(path);
    else this.#edits.clear();
  }

  /** What the person's own write changed is no conflict with the edits that they have made since. */
  rebase(before: Fields, sent: Fields, written: Fields, isSettled: (path: string) => boolean): void {
    for (const [path, edit] of this.#edits) {
      if (same(edit.base, valueAt(before, path))) edit.base = valueAt(written, path);
      if (isSettled(path) && same(edit.value, valueAt(sent, path))) edit.changed = false;
    }
  }

  /** Forgets the edits that the stored record has caught up with. */
  prune(stored: Fields, mustWait: (path: string) => boolean): void {
    for (const [path, edit] of this.#edits) {
      if (same(edit.value, valueAt(stored, path))) {
        edit.changed &&= mustWait(path);
        edit.base = edit.value;
      }
      if (!edit.changed && path !== this.#focusedPath) this.#edits.delete(path);
    }
  }

  #enclosingEdit(path: string): string {
    return [...this.#edits.keys()].find((outer) => isWithin(path, outer)) ?? path;
  }
}
