import type { ReinsError } from "../client/request.ts";
import type { Problem, Stored } from "./target.ts";
import { couldBeStoredAs, isWithin, keysOf, overlaps, same, valueAt, withValueAt } from "./tree.ts";

/**
 * The life of an edit. Only one that is due is ever sent.
 *
 *     open ── the person is done ──▶ due ── accepted ──▶ stored
 *      │                            │   ▲
 *      │                     refused▼   │asked again
 *      ├──── the editor closes ──── failed
 *      ▼                                ▲
 *     left ─── only by "Save" ──▶ due ──┘
 *
 * An edit that has to be proposed is left too. A stored edit stays only while its box is being typed in. Changing a value makes its edit open again.
 */
type Status = "open" | "due" | "failed" | "left" | "stored";

interface Edit {
  value: unknown;
  /** The stored value that the person started from. */
  base: unknown;
  status: Status;
  /** Why it wasn't stored when it was last sent. */
  problems: Problem[];
}

/** A write: the record before it and after it, and the edits that make the difference. */
export interface Sent<Fields> {
  paths: string[];
  before: Stored<Fields>;
  after: Fields;
}

interface Rules<Fields> {
  /** With a Save button, one press stores everything or nothing. */
  isAllOrNothing: boolean;
  /** Whether the editor goes on to another record when its own is gone and nothing is unsaved. */
  followsPlace: boolean;
  mustWait(path: string, fields: Fields): boolean;
  /** The outermost place around a path whose edits only make sense together. */
  unitOf(path: string): string;
}

/** One person's edits to one record, by a field's name or a pointer. It sends nothing, and has no clock. */
export class DraftState<Fields extends object> {
  stored: Stored<Fields>;
  sending?: Sent<Fields>;
  readonly #rules: Rules<Fields>;
  /** No edit lies inside another. */
  readonly #edits = new Map<string, Edit>();
  /** Writes whose answer was lost, and that may have been stored. */
  #unanswered: Sent<Fields>[] = [];
  #typingIn?: string;
  #identity?: string;
  #isShown = true;

  constructor(stored: Stored<Fields>, rules: Rules<Fields>) {
    this.stored = stored;
    this.#identity = stored.identity;
    this.#rules = rules;
  }

  /** What the form shows. */
  get fields(): Fields {
    return this.applied([...this.#edits.keys()]);
  }

  /** Whether the record that the person began with was deleted, or has given its place to another. */
  get isGone(): boolean {
    return this.#identity !== this.stored.identity;
  }

  /** What someone else changed while the person was editing it. */
  get conflicts(): string[] {
    return this.unsaved().filter((path) => {
      const { base, value } = this.#edits.get(path) as Edit;
      const theirs = valueAt(this.stored.fields, path);
      return !this.isGone && !same(theirs, base) && !same(theirs, value);
    });
  }

  /** The paths of the edits that aren't stored, or of those among them that have this status. */
  unsaved(status?: Status): string[] {
    const { fields } = this;
    return [...this.#edits].flatMap(([path, edit]) =>
      (status ? edit.status === status : edit.status !== "stored") && !this.#rules.mustWait(path, fields)
        ? path
        : [],
    );
  }

  problems(status?: Status): Problem[] {
    return [...new Set(this.unsaved(status).flatMap((path) => this.#edits.get(path)?.problems ?? []))];
  }

  /** The stored record with these edits in it. */
  applied(paths: string[]): Fields {
    const put = (tree: Fields, path: string): Fields => withValueAt(tree, path, this.#edits.get(path)?.value);
    return paths.reduce(put, this.stored.fields);
  }

  /** Takes the value at a path from a whole new record. Typing also holds it still until `stopTyping`. */
  edit(path: string, next: Fields, isTyping: boolean): void {
    const outer = [...this.#edits.keys()].find((it) => isWithin(path, it)) ?? path;
    let started = this.stored.fields;
    for (const [other, edit] of this.#edits) {
      if (isWithin(other, outer)) {
        started = withValueAt(started, other, edit.base);
        this.#edits.delete(other);
      } else if (this.#rules.isAllOrNothing && (edit.status === "due" || edit.status === "failed")) {
        // The press of Save was for what the form held then. An error at another field still holds.
        edit.problems = edit.problems.filter((it) => it.path && overlaps(it.path, other));
        edit.status = edit.problems.length > 0 ? "failed" : "open";
      }
    }
    const [value, base] = [valueAt(next, outer), valueAt(started, outer)];
    this.#edits.set(outer, { value, base, status: "open", problems: [] });
    if (isTyping) this.#typingIn = outer;
    this.#settle();
  }

  stopTyping(): void {
    this.#typingIn = undefined;
    this.#settle();
  }

  /** Asks for the edits that have one of these statuses to be stored. */
  request(...statuses: Status[]): void {
    for (const edit of this.#edits.values())
      if (statuses.includes(edit.status)) Object.assign(edit, { status: "due", problems: [] });
    this.#settle();
  }

  /** Keeps the edits at these paths from being sent, each with the problems that are about it. */
  leave(paths: string[], problems: Problem[] = []): void {
    for (const path of paths) {
      const own = problems.filter((problem) => this.#pathsOf(problem, paths).includes(path));
      // With a Save button, an open edit waits for the person already.
      const status = this.#rules.isAllOrNothing && own.length === 0 ? "open" : "left";
      Object.assign(this.#edits.get(path) as Edit, { status, problems: own });
    }
  }

  /** Settles a conflict for the person's version, or without a path, takes the record as it is now. */
  keepMine(path?: string): void {
    if (!path) this.#identity = this.stored.identity;
    for (const [other, edit] of this.#edits) {
      if (path && other !== path) continue;
      edit.base = valueAt(this.stored.fields, other);
      edit.status = this.#rules.isAllOrNothing ? "open" : "due";
    }
    this.#settle();
  }

  discard(path?: string): void {
    if (path) this.#edits.delete(path);
    else this.#edits.clear();
    this.#settle();
  }

  show(isShown: boolean): void {
    this.#isShown = isShown;
    this.#settle();
  }

  /** Takes the server's word on the record. Returns the paths that a write with a lost answer did store. */
  read(stored: Stored<Fields>): string[] {
    const hasMoved = stored.revision !== this.stored.revision;
    const sent = hasMoved ? this.#unanswered.splice(0) : [];
    const isOwn = ({ after }: Sent<Fields>, path: string): boolean =>
      couldBeStoredAs(valueAt(after, path), valueAt(stored.fields, path));
    for (const write of sent) this.#rebase(write, stored, (path) => isOwn(write, path));
    const before = this.unsaved();
    this.stored = stored;
    this.#settle();
    const after = this.unsaved();
    return before.filter((path) => !after.includes(path) && sent.some(({ paths }) => paths.includes(path)));
  }

  /** Begins the next write, if one is due. One of the three methods below must end it. */
  send(): Sent<Fields> | undefined {
    const paths = this.#sendable();
    if (this.sending || paths.length === 0) return;
    return (this.sending = { paths, before: this.stored, after: this.applied(paths) });
  }

  accepted(stored: Stored<Fields>): void {
    const sent = this.#endWrite();
    this.#unanswered = [];
    this.#rebase(sent, stored, () => true);
    for (const [path, edit] of this.#edits) {
      const isAsSent = sent.paths.includes(path) && same(edit.value, valueAt(sent.after, path));
      if (isAsSent && !this.#rules.mustWait(path, this.fields)) edit.status = "stored";
    }
    this.stored = stored;
    this.#settle();
  }

  /** The record had moved on. What doesn't clash is still due. Returns what `read` does. */
  overtaken(stored: Stored<Fields>): string[] {
    this.#endWrite();
    return this.read(stored);
  }

  /** The server gave these reasons, or gave no answer. Edits that no reason is about are still due. */
  failed(reason: Problem[] | ReinsError): void {
    const sent = this.#endWrite();
    if (!Array.isArray(reason)) this.#unanswered.push(sent);
    const due = sent.paths.filter((path) => this.#edits.get(path)?.status === "due");
    for (const problem of [reason].flat()) {
      for (const path of this.#pathsOf(problem, sent.paths).filter((it) => due.includes(it))) {
        const edit = this.#edits.get(path) as Edit;
        edit.status = "failed";
        edit.problems.push(problem);
      }
    }
    if (this.#rules.isAllOrNothing) this.#reopenDue();
    this.#settle();
  }

  #endWrite(): Sent<Fields> {
    const sent = this.sending as Sent<Fields>;
    this.sending = undefined;
    return sent;
  }

  /** The paths that a problem is about: those in its unit, else those in its field, else all. */
  #pathsOf({ path }: Problem, paths: string[]): string[] {
    const places = path ? [this.#rules.unitOf(path), keysOf(path)[0] as string] : [];
    const matches = places.map((place) => paths.filter((it) => overlaps(it, place)));
    return matches.find((found) => found.length > 0) ?? paths;
  }

  /** What the person's own write changed is no conflict with the edits that they have made since. */
  #rebase({ before }: Sent<Fields>, { fields }: Stored<Fields>, isOwn: (path: string) => boolean): void {
    for (const [path, edit] of this.#edits)
      if (same(edit.base, valueAt(before.fields, path)) && isOwn(path)) edit.base = valueAt(fields, path);
  }

  #sendable(): string[] {
    const { conflicts, isGone } = this;
    if (isGone || (this.#rules.isAllOrNothing && conflicts.length > 0)) return [];
    const due = this.unsaved("due").filter((path) => !conflicts.includes(path));
    const after = this.applied(due);
    return due.filter((path) => !this.#rules.mustWait(path, after));
  }

  #reopenDue(): void {
    for (const edit of this.#edits.values()) if (edit.status === "due") edit.status = "open";
  }

  /** The transitions that follow from the record and the editor, whatever happened last. */
  #settle(): void {
    const { fields } = this;
    const uncertain = [...this.#unanswered, this.sending].flatMap((sent) => sent?.paths ?? []);
    for (const [path, edit] of this.#edits) {
      const theirs = valueAt(this.stored.fields, path);
      const isCertain = !uncertain.some((other) => overlaps(other, path));
      if (isCertain && same(edit.value, theirs) && !this.#rules.mustWait(path, fields))
        Object.assign(edit, { status: "stored", base: theirs, problems: [] });
      if (edit.status !== "stored") continue;
      if (path !== this.#typingIn) this.#edits.delete(path);
      // Someone has saved over the text in the box. It stays, and their version is shown beside it.
      else if (!same(edit.base, theirs)) edit.status = "open";
    }

    const follows = this.#rules.followsPlace && this.unsaved().length === 0;
    if (follows || [undefined, this.stored.succeeds].includes(this.#identity))
      this.#identity = this.stored.identity;
    if (this.sending) return;

    const sendable = this.#sendable();
    if (this.isGone || (this.#rules.isAllOrNothing && sendable.length === 0)) this.#reopenDue();
    if (this.#isShown) return;
    for (const [path, edit] of this.#edits) {
      // Someone who pressed Save still wants it, and it is tried again when the connection is back.
      const isWanted = sendable.includes(path) || (this.#rules.isAllOrNothing && edit.status === "failed");
      if (!isWanted && edit.status !== "stored") edit.status = "left";
    }
  }
}
