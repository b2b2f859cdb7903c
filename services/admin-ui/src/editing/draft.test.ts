import { sized } from "@reins/testkit";
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ReinsError } from "../client/request.ts";
import { Draft } from "./draft.ts";
import type { Problem, SaveMode, SaveResult, Stored, Target, Write } from "./target.ts";

type Fields = Record<string, string | null>;
type Step = { type: string; [detail: string]: unknown };

const FIELDS = ["a", "b", "c"];
const BLANK = { a: null, b: null, c: null };
const field = fc.constantFrom(...FIELDS);
const step = (type: string, more = {}) => fc.record({ type: fc.constant(type), ...more });
const steps = fc.array(
  fc.oneof(
    {
      weight: 5,
      arbitrary: step("type", { field, text: fc.constantFrom("ok", "ok", "padded", "bad", "blank") }),
    },
    { weight: 3, arbitrary: step("blur") },
    { weight: 2, arbitrary: step("save") },
    { weight: 5, arbitrary: step("answer", { loses: fc.constantFrom(null, null, "request", "answer") }) },
    { weight: 2, arbitrary: step("theyWrite", { field }) },
    { weight: 3, arbitrary: step("push") },
    { weight: 2, arbitrary: step("comeOrGo") },
    step("decide", { keepsMine: fc.boolean() }),
    step("wait"),
    step("theyDelete"),
    step("saveAnyway"),
  ),
  { maxLength: 40, size: "max" },
);

const isTheirs = (value?: string | null) => !!value?.startsWith("theirs");
const storedForm = (value?: string | null) => value?.trim() || null;

/** A person at an editor, someone else, and one record behind an unreliable network. Every text is unique. */
class World {
  readonly draft: Draft<Fields>;
  readonly savesItself: boolean;
  record: Stored<Fields> = { fields: BLANK, revision: 1, identity: "record" };
  isShown = true;
  /** By field: the last text typed, until it is stored or given up. */
  typed = new Map();
  /** The same, until someone else changes the field: what must be stored in the end. */
  wanted = new Map();
  /** The fields whose last text the person has asked to store, and those that were left unsaved. */
  asked = new Set();
  left = new Set();
  /** Texts of the other person's that this one has seen, and typed over or chosen against. */
  overruled = new Set();
  mayCreate = false;
  wasDeleted = false;
  #request?: { write: Write<Fields>; resolve(result: SaveResult<Fields>): void; reject(error: Error): void };
  #count = 1;

  constructor(saveMode: SaveMode) {
    this.savesItself = saveMode !== "onSubmit";
    this.draft = new Draft(this.#target(), saveMode, null as never, () => undefined);
  }

  #target(): Target<Fields> {
    const save: Target<Fields>["save"] = (_, write) => {
      expect(this.#request, "one write at a time").toBeUndefined();
      const unasked = Object.keys(write.patch).filter((name) => !this.asked.has(name));
      expect(unasked, "sent without being asked").toEqual([]);
      return new Promise((resolve, reject) => (this.#request = { write, resolve, reject }));
    };
    return { subject: { kind: "profile" }, stored: { ...this.record }, save };
  }

  #store(fields: Fields) {
    this.record = {
      fields: { ...this.record.fields, ...fields },
      revision: ++this.#count,
      identity: "record",
    };
  }

  #execute({ patch, expectedRevision }: Write<Fields>): Problem[] {
    const entries = Object.entries(patch);
    if (expectedRevision !== this.record.revision) return [{ code: "CONFLICT", message: "" }];
    const bad = entries.filter(([, value]) => value?.startsWith("bad"));
    if (bad.length > 0)
      return bad.map(([name]) => ({ code: "BAD_USER_INPUT", message: "", path: `/${name}` }));

    if (!this.record.identity) expect(this.mayCreate, "a deleted record came back").toBe(true);
    const overwritten = entries.map(([name]) => this.record.fields[name]).filter(isTheirs);
    expect([...this.overruled], "their text was lost").toEqual(expect.arrayContaining(overwritten));
    this.#store(Object.fromEntries(entries.map(([name, value]) => [name, storedForm(value)])));
    return [];
  }

  #finishFields() {
    if (this.savesItself) for (const name of FIELDS) if (!this.left.has(name)) this.asked.add(name);
  }

  type({ field, text }: { field: string; text: string }) {
    const value = { blank: null, padded: `mine ${++this.#count} ` }[text];
    const next = value === undefined ? `${text} ${this.#count}` : value;
    this.overruled.add(this.draft.fields[field]);
    this.typed.set(field, next);
    if (!isTheirs(this.record.fields[field])) this.wanted.set(field, storedForm(next));
    this.asked.delete(field);
    this.left.delete(field);
    this.draft.type(field, next);
  }

  blur() {
    this.#finishFields();
    this.draft.blur();
  }

  save() {
    this.asked = new Set(FIELDS);
    this.left.clear();
    void this.draft.save();
  }

  saveAnyway() {
    if (!this.draft.isGone) return;
    this.mayCreate = true;
    this.asked = new Set(FIELDS);
    this.left.clear();
    void this.draft.saveAnyway();
  }

  decide({ keepsMine }: { keepsMine: boolean }) {
    const [name] = this.draft.conflicts;
    if (!name) return;
    if (!keepsMine) {
      this.typed.delete(name);
      this.wanted.delete(name);
      return this.draft.discard(name);
    }
    this.overruled.add(this.draft.storedFields[name]);
    this.left.delete(name);
    if (this.savesItself) this.asked.add(name);
    this.draft.keepMine(name);
  }

  comeOrGo() {
    this.isShown = !this.isShown;
    if (!this.isShown) this.#finishFields();
    this.draft.show(this.isShown);
    if (this.isShown) this.push();
  }

  answer({ loses }: { loses?: string }) {
    const request = this.#request;
    this.#request = undefined;
    const errors = request && loses !== "request" ? this.#execute(request.write) : [];
    if (loses) request?.reject(new ReinsError("UNREACHABLE", "No answer."));
    else request?.resolve({ errors, stored: { ...this.record }, revision: this.record.revision });
  }

  theyWrite({ field }: { field: string }) {
    this.wanted.delete(field);
    if (this.record.identity) this.#store({ [field]: `theirs ${this.#count}` });
  }

  theyDelete() {
    if (!this.record.identity) return;
    this.record = { fields: BLANK, revision: 0 };
    this.wanted.clear();
    // A write that asks for a new record can't tell a second deletion from the first.
    this.wasDeleted = true;
  }

  push() {
    this.draft.receive(this.#target());
  }

  wait() {
    vi.runOnlyPendingTimers();
  }

  async take(step: Step) {
    const needsEditor = ["type", "blur", "save", "saveAnyway", "decide", "push"].includes(step.type);
    if (needsEditor && !this.isShown) return;
    this[step.type as "type"](step as never);
    await vi.advanceTimersByTimeAsync(0);
    this.#check();
  }

  #check() {
    const { draft } = this;
    for (const [name, text] of this.typed) {
      const isSettled = !draft.isEdited(name) && draft.storedFields[name] === storedForm(text);
      if (isSettled) this.typed.delete(name);
      else expect(draft.fields[name], "typed text was lost").toBe(text);
    }
    if (this.typed.size > 0) expect(draft.unsaved, "unsaved text isn't marked").toBe(true);

    const own = draft.conflicts.filter((name) => /^(ok|mine)/.test(draft.storedFields[name] ?? ""));
    if (!this.wasDeleted) expect(own, "a conflict with one's own text").toEqual([]);

    if (this.isShown || this.#request || !this.savesItself) return;
    for (const name of FIELDS.filter((it) => draft.isEdited(it))) {
      this.left.add(name);
      this.asked.delete(name);
    }
  }

  /** With a sound network, the person keeps their versions and saves. */
  async endWell() {
    if (!this.isShown) await this.take({ type: "comeOrGo" });
    for (let round = 0; round < 3; round++) {
      while (this.#request) await this.take({ type: "answer" });
      for (const type of ["push", "saveAnyway", "decide", "decide", "decide", "blur", "save"])
        await this.take({ type, keepsMine: true });
    }
    while (this.#request) await this.take({ type: "answer" });
  }
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => void vi.useRealTimers());

test.for(["onFinish", "onSubmit"] as const)(
  "a draft that saves %s loses nobody's text, and sends only what it was asked to",
  async (saveMode) => {
    const property = fc.asyncProperty(steps, async (taken) => {
      const world = new World(saveMode);
      try {
        for (const one of taken) await world.take(one);
        await world.endWell();
      } finally {
        vi.clearAllTimers();
      }
      const { draft, typed } = world;
      const bad = FIELDS.filter((name) => draft.fields[name]?.startsWith("bad"));
      expect(draft.failures.map(({ path }) => path).sort()).toEqual(bad.map((name) => `/${name}`));
      // Only a Save button lets a refused field hold the others back.
      if (!world.savesItself && bad.length > 0) return;
      expect([...typed.keys()].sort()).toEqual(bad);
      const wanted = [...world.wanted].filter(([name]) => !bad.includes(name));
      expect(world.record.fields).toMatchObject(Object.fromEntries(wanted));
    });
    await fc.assert(property, { seed: 1412, numRuns: sized(500, 10_000) });
  },
);
