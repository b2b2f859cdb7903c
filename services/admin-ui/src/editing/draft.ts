import { ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import type { Stored, Target } from "./target.ts";

export type FieldName<Fields> = keyof Fields & string;

export type DraftState = "idle" | "saving" | "saved" | "failed" | "conflict";

export type DraftNews =
  | { type: "state" }
  | { type: "edited"; field: string; value: unknown }
  | { type: "saved"; fields: string[]; revision: number }
  | { type: "failed"; error: ReinsError };

interface Edit {
  value: unknown;
  /** The stored value that the person started from. */
  base: unknown;
  /** False for a field that only has the focus. */
  changed: boolean;
}

const MAX_QUIET_RETRIES = 10;

/** A person's edits on top of a stored record: what to show, what to send, and what clashes. */
export class Draft<Fields extends object> {
  target: Target<Fields>;
  send: Send;
  onNews?: (news: DraftNews) => void;
  #stored: Stored<Fields>;
  readonly #edits = new Map<FieldName<Fields>, Edit>();
  #focused?: FieldName<Fields>;
  #timer?: ReturnType<typeof setTimeout>;
  #saving = false;
  #saveAgain = false;
  #saved = false;
  #failure?: ReinsError;

  constructor(target: Target<Fields>, send: Send) {
    this.target = target;
    this.send = send;
    this.#stored = target.stored;
  }

  /** What the form shows. */
  get fields(): Fields {
    const edited = [...this.#edits].map(([field, edit]) => [field, edit.value]);
    return { ...this.#stored.fields, ...Object.fromEntries(edited) } as Fields;
  }

  get storedFields(): Fields {
    return this.#stored.fields;
  }

  get unsaved(): boolean {
    return this.#saving || this.#unsavedFields().length > 0;
  }

  get failure(): ReinsError | undefined {
    return this.unsaved ? this.#failure : undefined;
  }

  get state(): DraftState {
    if (this.#saving) return "saving";
    if (this.#unsavedFields().some((field) => this.conflicts(field))) return "conflict";
    if (this.failure) return "failed";
    return this.#saved ? "saved" : "idle";
  }

  /** Whether someone else changed this field while the person was editing it. */
  conflicts(field: FieldName<Fields>): boolean {
    const edit = this.#edits.get(field);
    const stored = this.#stored.fields[field];
    return !!edit?.changed && !same(stored, edit.base) && !same(stored, edit.value);
  }

  /** Takes the server's latest word on the record. */
  receive(target: Target<Fields>): void {
    // During a save, that could be the person's own write coming back. A fresh read follows every save.
    if (target.stored !== this.target.stored && !this.#saving) this.#stored = target.stored;
    this.target = target;
    if (!this.#saving) this.#dropSettledEdits();
  }

  edit<Field extends FieldName<Fields>>(field: Field, value: Fields[Field]): void {
    const before = this.fields[field];
    this.#edits.set(field, { value, base: this.#baseOf(field), changed: true });
    this.#saved = false;
    this.onNews?.(same(before, value) ? { type: "state" } : { type: "edited", field, value });
  }

  /** Holds a field's text still until `blur`, so that no push moves its caret. */
  focus(field: FieldName<Fields>): void {
    this.#focused = field;
    const value = this.#stored.fields[field];
    if (!this.#edits.has(field)) this.#edits.set(field, { value, base: value, changed: false });
  }

  blur(): void {
    this.#focused = undefined;
    void this.save();
  }

  keepMine(field: FieldName<Fields>): void {
    const edit = this.#edits.get(field);
    if (edit) edit.base = this.#stored.fields[field];
    void this.save();
  }

  discard(field?: FieldName<Fields>): void {
    if (field) this.#edits.delete(field);
    else this.#edits.clear();
    void this.save();
  }

  saveIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.save(), delayMs);
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#saveAgain = true;
    if (this.#saving) return;
    this.#failure = undefined;
    try {
      for (let retries = 0; this.#saveAgain;) {
        this.#saveAgain = false;
        this.#dropSettledEdits();
        const patch = this.#patch();
        if (!patch) break;
        this.#saving = true;
        const conflict = await this.#write(patch);
        if (conflict && ++retries > MAX_QUIET_RETRIES) throw conflict;
        this.#saveAgain ||= !!conflict;
      }
    } catch (error) {
      this.#failure = ReinsError.from(error);
    }
    this.#saving = false;
    this.#dropSettledEdits();
    this.onNews?.(this.#failure ? { type: "failed", error: this.#failure } : { type: "state" });
  }

  /**
   * A closing page can't retry, so this write names no revision, and leaves out the fields known to clash.
   * An edit that failed earlier may be long out of date, and is still checked.
   */
  saveBeforeLeaving(): void {
    const patch = this.#patch();
    const expectedRevision = this.failure ? this.#stored.revision : undefined;
    if (patch) this.target.save(this.send, patch, expectedRevision).catch(() => undefined);
  }

  /** Returns the refusal if the record had moved on. */
  async #write(patch: Partial<Fields>): Promise<ReinsError | undefined> {
    this.onNews?.({ type: "state" });
    const { stored, errors, revision } = await this.target.save(this.send, patch, this.#stored.revision);
    const refusal =
      errors[0] && new ReinsError(errors[0].code, errors.map(({ message }) => message).join(" "));
    if (refusal && refusal.code !== "CONFLICT") throw refusal;
    if (!refusal) this.#rebase(patch, stored.fields);
    this.#stored = stored;
    if (refusal) return refusal;

    this.#saved = true;
    this.onNews?.({ type: "saved", fields: Object.keys(patch), revision: revision ?? stored.revision });
  }

  /** What the person's own write changed is no conflict with the edits that they have made since. */
  #rebase(sent: Partial<Fields>, written: Fields): void {
    for (const [field, edit] of this.#edits) {
      if (same(edit.base, this.#stored.fields[field])) edit.base = written[field];
      if (field in sent && same(edit.value, sent[field])) edit.changed = this.#mustWait(field);
    }
  }

  #dropSettledEdits(): void {
    for (const [field, edit] of this.#edits) {
      if (same(edit.value, this.#stored.fields[field])) {
        edit.changed &&= this.#mustWait(field);
        edit.base = edit.value;
      }
      if (!edit.changed && field !== this.#focused) this.#edits.delete(field);
    }
  }

  #patch(): Partial<Fields> | undefined {
    const { fields } = this;
    const names = this.#unsavedFields().filter((field) => !this.conflicts(field));
    if (names.length === 0) return;
    return Object.fromEntries(names.map((field) => [field, fields[field]])) as Partial<Fields>;
  }

  #unsavedFields(): FieldName<Fields>[] {
    return [...this.#edits]
      .filter(([field, edit]) => edit.changed && !this.#mustWait(field))
      .map(([field]) => field);
  }

  #mustWait(field: FieldName<Fields>): boolean {
    return this.target.mustWait?.(field, this.fields) ?? false;
  }

  #baseOf(field: FieldName<Fields>): unknown {
    const edit = this.#edits.get(field);
    return edit ? edit.base : this.#stored.fields[field];
  }
}

function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
