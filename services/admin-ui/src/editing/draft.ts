import { ReinsError } from "../client/request.ts";
import type { Send } from "../client/resource.ts";
import { retryDelay } from "../client/retry-delay.ts";
import { DraftState, type Sent } from "./draft-state.ts";
import type { Problem, SaveMode, SaveResult, Target, Write } from "./target.ts";
import {
  changedPaths,
  childOf,
  isWithin,
  keysOf,
  overlaps,
  same,
  valueAt,
  withValueAt,
  type Pointer,
  type Tree,
} from "./tree.ts";

export type FieldName<Fields> = (keyof Fields & string) | Pointer;
type ValueOf<Fields, Field> = Field extends keyof Fields ? Fields[Field] : unknown;

export type DraftStatus = "idle" | "unsaved" | "saving" | "saved" | "failed";

export type DraftEvent =
  | { type: "state" }
  | { type: "edited"; field: string; value: unknown }
  | { type: "saved"; fields: string[]; revision: number }
  | { type: "failed"; problems: Problem[] };

const MAX_QUIET_RETRIES = 10;

/** What an editor works with. It decides when a `DraftState`'s edits are due, and sends them. */
export class Draft<Fields extends object> {
  target: Target<Fields>;
  readonly saveMode: SaveMode;
  /** By the place of the parameters or of an agent's settings: the form that may hold input which is no value yet. */
  readonly forms = new Map<string, { readonly hasPendingInput: boolean }>();
  /** What the last save did and warned of, where its target asks for that. The next edit ends it. */
  lastSave?: Pick<SaveResult<Fields>, "impact" | "warnings">;
  isUnderRule = false;
  /** The person has chosen to propose its edits, though no rule asks for that. */
  wantsToPropose = false;
  readonly #state: DraftState<Fields>;
  readonly #send: Send;
  readonly #onEvent: (event: DraftEvent) => void;
  readonly #schemas = new Map<string, object>();
  #saveTimer?: ReturnType<typeof setTimeout>;
  #retryTimer?: ReturnType<typeof setTimeout>;
  #saving?: Promise<void>;
  #failures = 0;
  #isHeldBack = false;
  #hasSaved = false;

  constructor(target: Target<Fields>, saveMode: SaveMode, send: Send, onEvent: (event: DraftEvent) => void) {
    this.target = target;
    this.saveMode = saveMode;
    this.#send = send;
    this.#onEvent = onEvent;
    this.#state = new DraftState(target.stored, {
      isAllOrNothing: saveMode === "onSubmit",
      followsPlace: !!target.place,
      mustWait: (path, fields) => this.target.mustWait?.(path, fields) ?? false,
      unitOf: (path) => this.#settingAround(path) ?? path,
    });
  }

  /** Whether its edits are to be proposed. Nothing is then saved, whoever asks. */
  get isHeld(): boolean {
    return this.isUnderRule || this.wantsToPropose;
  }

  /** What the form shows. */
  get fields(): Fields {
    return this.#state.fields;
  }

  get storedFields(): Fields {
    return this.#state.stored.fields;
  }

  get unsaved(): boolean {
    return !!this.#state.sending || this.#state.unsaved().length > 0 || this.unfinished.length > 0;
  }

  /** The places whose form holds such input. */
  get unfinished(): string[] {
    return [...this.forms].flatMap(([place, form]) => (form.hasPendingInput ? place : []));
  }

  /** Whether there are edits from an earlier visit, which only `save` stores. */
  get hasLeftEdits(): boolean {
    return this.#state.unsaved("left").length > 0;
  }

  get isGone(): boolean {
    return this.#state.isGone;
  }

  get conflicts(): string[] {
    return this.#state.conflicts;
  }

  /** Why the last save failed, for as long as that holds. */
  get failures(): Problem[] {
    return this.#state.problems("failed");
  }

  /** The same, with the reasons for edits that were left. */
  get problems(): Problem[] {
    return this.#state.problems();
  }

  get status(): DraftStatus {
    if (this.#state.sending) return "saving";
    if (this.conflicts.length > 0 || this.failures.length > 0) return "failed";
    if (this.unsaved) return this.#saveTimer ? "idle" : "unsaved";
    return this.#hasSaved ? "saved" : "idle";
  }

  /** What `save` would send now. It leaves out what clashes. */
  get write(): Write<Fields> | undefined {
    const { conflicts, isGone, stored } = this.#state;
    const paths = isGone ? [] : this.#state.unsaved().filter((path) => !conflicts.includes(path));
    if (paths.length > 0) return this.#writeOf({ paths, before: stored, after: this.#state.applied(paths) });
  }

  isEdited(path: string): boolean {
    return this.editsAt(path).length > 0;
  }

  /** The paths of the unsaved edits at, inside or around this one. */
  editsAt(path: string): string[] {
    return this.#state.unsaved().filter((edited) => overlaps(edited, path));
  }

  /** Takes the server's latest word on the record. */
  receive(target: Target<Fields>): void {
    const isNew = target.stored !== this.target.stored;
    this.target = target;
    // During a save, that could be the person's own write coming back. A fresh read follows every save.
    if (!isNew || this.#state.sending) return;
    const { stored, clearedRefusal } = target;
    const confirmed = this.#state.read(stored);
    // This is called in the middle of a render.
    queueMicrotask(() => {
      this.#reportSaved(confirmed, stored.revision);
      this.retryIf(({ code }) => code === clearedRefusal);
    });
  }

  edit<Field extends FieldName<Fields>>(field: Field, value: ValueOf<Fields, Field>, isTyping = false): void {
    const { fields } = this;
    this.#put(field, withValueAt(fields, field, value), isTyping);
    this.#onEvent(same(valueAt(fields, field), value) ? { type: "state" } : { type: "edited", field, value });
  }

  /** As `edit`, and no push replaces the text until `finish`. */
  type<Field extends FieldName<Fields>>(field: Field, value: ValueOf<Fields, Field>): void {
    this.edit(field, value, true);
  }

  /** Edits each setting that differs on its own, so that each can clash on its own. `settingAt` may widen a path. */
  editSettings(valuesPath: Pointer, values: Tree, schema: object, settingAt: (path: string) => string): void {
    const { fields } = this;
    const next = withValueAt(fields, valuesPath, values);
    const paths = changedPaths((valueAt(fields, valuesPath) ?? {}) as Tree, values, valuesPath);
    this.#schemas.set(valuesPath, schema);
    for (const path of paths) this.#put(settingAt(path), next, true);
    // A setting may be a secret, so the page isn't told its value.
    for (const field of paths) this.#onEvent({ type: "edited", field, value: undefined });
  }

  /** The last edit is a step on the way to a choice. It waits for `blur`, another edit, or so long. */
  holdBack(delayMs?: number): void {
    this.#isHeldBack = true;
    this.#saveIn(delayMs);
  }

  /** The person is done with a field. Unlike `blur`, this waits out a pause. */
  finish(): void {
    this.#state.stopTyping();
    if (this.saveMode === "onFinish" && !this.#isHeldBack) this.#saveFinished();
    this.#onEvent({ type: "state" });
  }

  blur(): void {
    this.#state.stopTyping();
    this.#saveFinished();
  }

  /** Stores all edits. Resolves when nothing more is being sent, whether that went well or not. */
  async save(): Promise<void> {
    this.#saveIn(undefined);
    this.#state.request("open", "failed", "left");
    await this.#sendDue();
  }

  /** Sends what failed once more, if one of the reasons is of this kind. */
  retryIf(isOver: (problem: Problem) => boolean): void {
    if (this.failures.some(isOver)) this.#state.request("failed");
    void this.#sendDue();
  }

  /** Keeps all edits unsent, with the reasons why they couldn't be proposed. */
  leave(problems: Problem[]): void {
    this.#state.leave(this.#state.unsaved(), problems);
    this.#onEvent({ type: "state" });
  }

  keepMine(path: string): void {
    this.#state.keepMine(path);
    void this.#sendDue();
  }

  /** For a record that is gone: stores the edits in a new one, or in the one that took its place. */
  saveAnyway(): Promise<void> {
    this.#state.keepMine();
    return this.save();
  }

  discard(path?: string): void {
    this.#state.discard(path);
    if (!path) this.forms.clear();
    void this.#sendDue();
  }

  discardForm(place: string): void {
    this.forms.delete(place);
    this.#onEvent({ type: "state" });
  }

  /** An editor that saves by itself makes one last try when it goes. What that doesn't store is left. */
  show(isShown: boolean): void {
    if (!isShown) this.blur();
    this.#state.show(isShown);
  }

  #put(path: string, next: Fields, isTyping: boolean): void {
    this.#state.edit(path, next, isTyping);
    this.#hasSaved = this.#isHeldBack = false;
    this.lastSave = undefined;
    this.#saveIn(typeof this.saveMode === "number" ? this.saveMode : undefined);
  }

  #saveIn(delayMs: number | undefined): void {
    clearTimeout(this.#saveTimer);
    const isTimed = delayMs !== undefined && this.saveMode !== "onSubmit";
    this.#saveTimer = isTimed ? setTimeout(() => this.#saveFinished(), delayMs) : undefined;
  }

  #saveFinished(): void {
    this.#saveIn(undefined);
    this.#isHeldBack = false;
    // A setting may have been refused for the sake of the one that has just changed.
    if (this.saveMode !== "onSubmit" && this.#state.unsaved("open").length > 0)
      this.#state.request("open", "failed");
    void this.#sendDue();
  }

  #sendDue(): Promise<void> | undefined {
    const sent = this.#nextWrite();
    if (sent) this.#saving = this.#write(sent, 0);
    this.#onEvent({ type: "state" });
    return this.#saving;
  }

  #nextWrite(): Sent<Fields> | undefined {
    // Left edits wait for the person, so they don't go live by themselves once a rule is lifted.
    if (this.isHeld) this.#state.leave(this.#state.unsaved("due"));
    return this.#state.send();
  }

  async #write(sent: Sent<Fields>, quietRetries: number): Promise<void> {
    clearTimeout(this.#retryTimer);
    const write = { ...this.#writeOf(sent), ...sent.before.guards, expectedRevision: sent.before.revision };
    const result = await this.target.save(this.#send, write).catch((cause) => ReinsError.from(cause));
    this.#failures = result instanceof ReinsError ? this.#failures + 1 : 0;

    if (result instanceof ReinsError) {
      this.#fail(result);
      const delay = retryDelay(result, this.#failures);
      if (delay) this.#retryTimer = setTimeout(() => this.retryIf((it) => it === result), delay);
    } else if (result.errors.length === 0) {
      this.#state.accepted(result.stored);
      this.lastSave = result;
      this.#reportSaved(sent.paths, result.revision ?? result.stored.revision);
    } else if (result.errors[0]?.code === "CONFLICT" && quietRetries++ < MAX_QUIET_RETRIES) {
      this.#reportSaved(this.#state.overtaken(result.stored), result.stored.revision);
    } else {
      this.#fail(result.errors);
      // A rule has come that the page hasn't heard of yet.
      if (result.errors[0]?.code === "REVIEW_REQUIRED") this.leave([]);
    }

    const next = this.#nextWrite();
    this.#onEvent({ type: "state" });
    if (next) await this.#write(next, quietRetries);
  }

  #fail(reason: Problem[] | ReinsError): void {
    this.#state.failed(reason);
    this.#onEvent({ type: "failed", problems: [reason].flat() });
  }

  #reportSaved(fields: string[], revision: number): void {
    if (fields.length === 0) return;
    this.#hasSaved = true;
    this.#onEvent({ type: "saved", fields, revision });
  }

  #writeOf({ paths, before, after }: Sent<Fields>): Write<Fields> {
    const names = paths.map((path) => keysOf(path)[0] as keyof Fields);
    const patch = Object.fromEntries(names.map((name) => [name, after[name]])) as Partial<Fields>;
    return { patch, before: before.fields, schemas: this.#schemas };
  }

  /** A group of settings is stored whole or not at all, as its members may be a union's tag and its fields. */
  #settingAround(path: string): string | undefined {
    const valuesPath = [...this.#schemas.keys()].find((it) => it !== path && isWithin(path, it));
    return valuesPath && childOf(valuesPath, keysOf(path.slice(valuesPath.length))[0] as string);
  }
}
