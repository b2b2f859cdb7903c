import { ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import { Edits } from "./edits.ts";
import type { SaveMode, Problem, SaveResult, Stored, Target, Write } from "./target.ts";
import {
  changedPaths,
  isWithin,
  keysOf,
  same,
  valueAt,
  withValueAt,
  type Pointer,
  type Tree,
} from "./tree.ts";

export type FieldName<Fields> = (keyof Fields & string) | Pointer;

export type DraftState = "idle" | "saving" | "saved" | "failed" | "conflict";

export type DraftEvent =
  | { type: "state" }
  | { type: "edited"; field: string; value: unknown }
  | { type: "saved"; fields: string[]; revision: number }
  | { type: "failed"; error: ReinsError };

const MAX_QUIET_RETRIES = 10;

/** A person's edits on top of a stored record: what to show, what to send, and what clashes. */
export class Draft<Fields extends object> {
  target: Target<Fields>;
  send: Send;
  onEvent?: (event: DraftEvent) => void;
  readonly saveMode: SaveMode;
  /** How often edits were thrown away. A control that remembers typed text starts afresh when this changes. */
  discardCount = 0;
  /** What the last save did, where its target asks for that. The next edit ends it. */
  savedImpact?: SaveResult<Fields>["impact"];
  #stored: Stored<Fields>;
  readonly #edits = new Edits<Fields>();
  readonly #schemas = new Map<string, object>();
  #timer?: ReturnType<typeof setTimeout>;
  #saving?: Promise<void>;
  #saveAgain = false;
  #saved = false;
  #isSaveRequested = false;
  #failure?: ReinsError;
  #refusals: Problem[] = [];

  constructor(target: Target<Fields>, send: Send, saveMode: SaveMode) {
    this.target = target;
    this.send = send;
    this.saveMode = saveMode;
    this.#stored = target.stored;
  }

  /** What the form shows. */
  get fields(): Fields {
    return this.#edits.applyTo(this.#stored.fields);
  }

  get storedFields(): Fields {
    return this.#stored.fields;
  }

  get unsaved(): boolean {
    return !!this.#saving || this.#unsavedPaths().length > 0;
  }

  /** Whether the person expects the edits to be stored, which with a Save button they do once it is pressed. */
  get isSaveExpected(): boolean {
    return this.saveMode !== "onSubmit" || this.#isSaveRequested;
  }

  get failure(): ReinsError | undefined {
    return this.unsaved ? this.#failure : undefined;
  }

  /** The server's reasons for the failure, with the places that they are about. */
  get refusals(): Problem[] {
    return this.failure ? this.#refusals : [];
  }

  /** What someone else changed while the person was editing it. */
  get conflicts(): string[] {
    return this.#unsavedPaths().filter((path) => this.#edits.hasConflict(this.#stored.fields, path));
  }

  get state(): DraftState {
    if (this.#saving) return "saving";
    if (this.conflicts.length > 0) return "conflict";
    if (this.failure) return "failed";
    return this.#saved ? "saved" : "idle";
  }

  /** What a save would send now. It leaves out what clashes. */
  get write(): Write<Fields> | undefined {
    const paths = this.#sendablePaths();
    if (paths.length === 0) return;
    const before = this.#stored.fields;
    const after = this.#edits.applyTo(before, paths);
    const names = paths.map((path) => keysOf(path)[0] as keyof Fields);
    const patch = Object.fromEntries(names.map((name) => [name, after[name]])) as Partial<Fields>;
    return { patch, before, schemas: this.#schemas };
  }

  /** Takes the server's latest word on the record. */
  receive(target: Target<Fields>): void {
    // During a save, that could be the person's own write coming back. A fresh read follows every save.
    if (target.stored !== this.target.stored && !this.#saving) {
      this.#stored = target.stored;
      if (target.clearedRefusal && target.clearedRefusal === this.failure?.code) this.saveIn(0);
    }
    this.target = target;
    if (!this.#saving) this.#prune();
  }

  edit<Field extends FieldName<Fields>>(
    field: Field,
    value: Field extends keyof Fields ? Fields[Field] : unknown,
  ): void {
    const { fields } = this;
    this.#put(field, withValueAt(fields, field, value));
    this.onEvent?.(
      same(valueAt(fields, field), value) ? { type: "state" } : { type: "edited", field, value },
    );
  }

  /** Edits each setting that differs on its own, so that each can clash on its own. Returns their paths. */
  editSettings(valuesPath: Pointer, values: Tree, schema: object): Pointer[] {
    const { fields } = this;
    const next = withValueAt(fields, valuesPath, values);
    const paths = changedPaths((valueAt(fields, valuesPath) ?? {}) as Tree, values, valuesPath);
    this.#schemas.set(valuesPath, schema);
    for (const path of paths) this.#put(path, next);
    // A setting may be a secret, so the page isn't told its value.
    for (const field of paths) this.onEvent?.({ type: "edited", field, value: undefined });
    return paths;
  }

  isEdited(path: string): boolean {
    return this.#edits.changed.some((edited) => isWithin(edited, path) || isWithin(path, edited));
  }

  /** Holds a field's text still until `blur`, so that no push moves its caret. */
  focus(field: FieldName<Fields>): void {
    this.#edits.hold(this.#stored.fields, field);
  }

  blur(): void {
    this.finish();
    if (typeof this.saveMode === "number") void this.save();
  }

  /** The person is done with a field. Unlike `blur`, this waits out a pause. */
  finish(): void {
    this.#edits.hold(this.#stored.fields);
    if (this.saveMode === "onFinish") void this.save();
    else this.onEvent?.({ type: "state" });
  }

  keepMine(path: string): void {
    this.#edits.keepMine(this.#stored.fields, path);
    this.#isSaveRequested = false;
    this.#saveIfExpected();
  }

  discard(path?: string): void {
    this.#edits.drop(path);
    this.discardCount++;
    this.#isSaveRequested = false;
    this.#saveIfExpected();
  }

  saveIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#saveIfExpected(), delayMs);
  }

  /** Resolves when nothing more is being sent, whether that went well or not. */
  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#saveAgain = this.#isSaveRequested = true;
    if (this.#saving) return this.#saving;
    this.#failure = undefined;
    this.#refusals = [];
    this.#prune();
    if (this.write) {
      this.#saving = this.#writeAll().catch((error) => void (this.#failure = ReinsError.from(error)));
      this.onEvent?.({ type: "state" });
      await this.#saving;
      this.#saving = undefined;
      this.#prune();
      if (this.#saveAgain && !this.#failure) return this.save();
    }
    this.onEvent?.(this.#failure ? { type: "failed", error: this.#failure } : { type: "state" });
  }

  /**
   * A closing page can't retry, so this write names no revision. An edit that failed earlier may be long
   * out of date, and is still checked.
   */
  saveBeforeLeaving(): void {
    const { write } = this;
    const expectedRevision = this.failure ? this.#stored.revision : undefined;
    if (write && this.isSaveExpected)
      this.target.save(this.send, { ...write, expectedRevision }).catch(() => undefined);
  }

  #put(path: string, next: Fields): void {
    this.#edits.put(this.#stored.fields, path, next);
    this.#saved = this.#isSaveRequested = false;
    this.savedImpact = undefined;
    if (typeof this.saveMode === "number") this.saveIn(this.saveMode);
  }

  #saveIfExpected(): void {
    if (this.isSaveExpected) return void this.save();
    if (!this.#saving) this.#prune();
    if (!this.unsaved) this.#failure = undefined;
    this.onEvent?.({ type: "state" });
  }

  async #writeAll(): Promise<void> {
    for (let retries = 0; this.#saveAgain;) {
      this.#saveAgain = false;
      this.#prune();
      const conflict = await this.#writeOnce();
      if (conflict && ++retries > MAX_QUIET_RETRIES) throw conflict;
      this.#saveAgain ||= !!conflict;
    }
  }

  /** Returns the refusal if the record had moved on. */
  async #writeOnce(): Promise<ReinsError | undefined> {
    const { write } = this;
    // One Save button press stores everything or nothing.
    if (!write || (this.saveMode === "onSubmit" && this.conflicts.length > 0)) return;
    const paths = this.#sendablePaths();
    const expectedRevision = this.#stored.revision;
    const { stored, errors, revision, impact } = await this.target.save(this.send, {
      ...write,
      expectedRevision,
    });
    const refusal =
      errors[0] && new ReinsError(errors[0].code, errors.map(({ message }) => message).join(" "));
    if (refusal && refusal.code !== "CONFLICT") {
      this.#refusals = errors;
      throw refusal;
    }
    if (!refusal) {
      const isSettled = (path: string): boolean => paths.includes(path) && !this.#mustWait(path);
      this.#edits.rebase(write.before, { ...write.before, ...write.patch }, stored.fields, isSettled);
    }
    this.#stored = stored;
    if (refusal) return refusal;

    this.#saved = true;
    this.savedImpact = impact;
    this.onEvent?.({ type: "saved", fields: paths, revision: revision ?? stored.revision });
  }

  #prune(): void {
    this.#edits.prune(this.#stored.fields, (path) => this.#mustWait(path));
  }

  #sendablePaths(): string[] {
    const { conflicts } = this;
    return this.#unsavedPaths().filter((path) => !conflicts.includes(path));
  }

  #unsavedPaths(): string[] {
    return this.#edits.changed.filter((path) => !this.#mustWait(path));
  }

  #mustWait(path: string): boolean {
    return this.target.mustWait?.(path, this.fields) ?? false;
  }
}
