import {
  dropsSecrets,
  isArray,
  isSecretPlaceholder,
  losesSecrets,
  sameJson,
  storedAt,
  withMember,
  type Field,
} from "@reins/settings/form";
import type { Form, FormEdit } from "./form.ts";
import type { FieldState, Hold, Parsed } from "./field-state.ts";
import { gapsIn } from "./gaps.ts";
import { followOutsideChanges, shownField, startHold } from "./hold.ts";
import { isStep } from "../../editing/stepping.ts";
import { isWithin } from "../../editing/tree.ts";
import { labelOf } from "./labels.ts";

/** The contract that every widget meets. It gives an input, a body, or both. */
export interface Widget {
  /** Whether it can edit this field. A hint that names an unfit widget is ignored. */
  fits(field: Field, form: Form): boolean;
  /** Whether it serves a field that it fits though no hint asks for it. Yes, unless this says no. */
  isDefaultFor?(field: Field): boolean;
  /** Stands beside the label. Its main element has the control's `id`. */
  input?(control: Control): unknown;
  /** Stands beneath the label, at full width. */
  body?(control: Control): unknown;
  /** A value in words, to say what would be inherited. */
  describe?(value: unknown, control: Control): string | undefined;
  /** Its input is a menu, which offers "no value" by itself. */
  isMenu?(field: Field): boolean;
  /** Its input needs the full width. */
  wide?: boolean;
  /** False where the field can't go back to inheriting alone. */
  resets?: boolean;
}

/** How a row or an entry differs from a property. */
export interface RowOptions {
  label?: string;
  /** Takes the label's place. */
  heading?: unknown;
  /** Buttons that act on the row as a whole. It is removed with them, and not reset. */
  tools?: unknown;
  disabled?: boolean;
  /** What is wrong with the heading. */
  error?: string;
  /** The heading holds a name that isn't the entry's key yet. */
  isRenaming?: boolean;
  widget?: Widget;
}

/** What a widget works with: one field, in one render. */
export class Control {
  readonly form: Form;
  readonly parent?: Control;
  /** As it is shown, which is with its held value if it has one. */
  readonly field: Field;
  /** As the value around it has it. */
  readonly stored: Field;
  readonly state: FieldState;
  readonly rowOptions: RowOptions;
  readonly id: string;
  readonly label: string;
  readonly t: Form["t"];
  readonly lockedBy?: string;
  readonly disabled: boolean;
  /** Whether the field may be replaced whole, which a lock on anything inside it forbids. */
  readonly replaceable: boolean;
  /** Known by the time that the input is rendered. */
  isInvalid = false;

  constructor(form: Form, field: Field, state: FieldState, rowOptions: RowOptions = {}, parent?: Control) {
    this.form = form;
    this.parent = parent;
    this.stored = field;
    followOutsideChanges(field, state);
    this.field = state.shown = field = shownField(field, state);
    state.hadInheritedSecret ||= field.inList && field.origin !== "own" && isSecretPlaceholder(field.value);
    this.state = state;
    this.rowOptions = rowOptions;
    this.id = state.id;
    this.t = form.t;
    this.label = rowOptions.label ?? labelOf(field, form.locale);
    this.lockedBy = form.locks.find(({ path }) => isWithin(field.path, path))?.by;
    const isReadOnly = [field, ...field.ancestors].some((one) => one.keyword("readOnly") === true);
    this.disabled =
      form.readonly || isReadOnly || this.lockedBy !== undefined || rowOptions.disabled === true;
    this.replaceable = !this.disabled && !form.locks.some(({ path }) => isWithin(path, field.path));
    // Text that was left behind gives way once the value has changed by other means.
    if (state.typing?.left && !sameJson(state.typing.written, storedAt(field))) state.typing = undefined;
  }

  /** The value in force comes from elsewhere, and is shown paler. */
  get inherits(): boolean {
    return this.field.origin !== "own" && !this.state.typing;
  }

  /** Whether what it shows is kept out of the form's value, by a hold here or further out. */
  get isHeld(): boolean {
    return this.state.hold !== undefined || this.parent?.isHeld === true;
  }

  /** Whether it shows something that the form's value lacks. */
  get isPending(): boolean {
    const { hold, typing, isUnreadable } = this.state;
    const isOvertaken = typing && !this.field.secret && !sameJson(typing.written, storedAt(this.field));
    return hold !== undefined || isUnreadable || isOvertaken === true || this.rowOptions.isRenaming === true;
  }

  /** What an emptied box stands for, where that can't be the empty text. */
  get emptied(): Parsed {
    if (this.field.nullable) return { value: null };
    const needsValue = typeof this.field.place.key === "number" || this.rowOptions.tools;
    return needsValue ? { error: "needsValue" } : { value: undefined };
  }

  /** Renders a member of this field. */
  child(field: Field, rowOptions?: RowOptions, state = this.state.child(String(field.place.key))): unknown {
    return this.form.renderField(field, state, rowOptions, this);
  }

  /** Stores a value without committing it. It goes outwards to the form's value, or as far as the first hold. */
  edit(value: unknown, edit: FormEdit = { field: this.field.path, value }): void {
    const { field, state } = this;
    const isCopy = isArray(value) && !field.inList && !field.secret && losesSecrets(field);
    const reason = state.hold?.reason ?? (isCopy ? "copy" : undefined);
    if (reason) this.#hold({ reason, value, isMeant: true });
    else this.#passOn(value, edit);
  }

  editMember(member: Field, value: unknown, edit: FormEdit = { field: member.path, value }): void {
    this.edit(withMember(this.field, member, value), edit);
  }

  /** Goes to another branch of a union. It is held if it lacks something, is only a blank, or would cost a secret. */
  chooseBranch(value: unknown, { variant, isBlank }: { variant?: number; isBlank?: boolean } = {}): void {
    const { state, form } = this;
    const reason = state.hold?.reason === "new" ? "new" : "branch";
    const stored = storedAt(this.stored);
    state.clear();
    state.variant = variant;
    if (reason === "new" || !sameJson(value, stored))
      this.#hold({ reason, value, isMeant: !isBlank && !dropsSecrets(stored, value), isStep: isStep() });
    form.update();
    form.commit();
  }

  /** The person stays on the branch that they have stepped to. */
  endSteps(): void {
    const { hold } = this.state;
    if (!hold?.isStep) return;
    hold.isStep = false;
    this.#releaseIfReady();
    this.form.commit();
  }

  /** Ends the hold, and stores its value. */
  release(): void {
    const value = this.state.hold?.value;
    this.state.hold = undefined;
    if (!sameJson(value, storedAt(this.stored))) this.#passOn(value, { field: this.field.path, value });
    this.form.update();
  }

  /** Stores and commits a value. `undefined` inherits again. */
  set(value: unknown): void {
    this.state.typing = undefined;
    this.edit(value);
    this.form.commit();
  }

  /** As `set`, for a value that has nothing to do with the earlier one. */
  replace(value: unknown): void {
    this.state.clear();
    this.set(value);
  }

  /** Keeps the text as it was typed, and stores what it stands for. */
  type(texts: string[], parsed: Parsed): void {
    const stored = storedAt(this.field);
    const { typing } = this.state;
    // A saved secret comes back as a placeholder, which is no change by somebody else.
    const before = typing && (this.field.secret || sameJson(typing.written, stored)) ? typing.before : stored;
    const written = "error" in parsed ? before : parsed.value;
    this.state.typing = { texts, parsed, before, written };
    // Typing a blank's own value, such as 0, is a way of meaning it.
    const meansBlank = this.state.hold?.isMeant === false && "value" in parsed;
    if (meansBlank || !sameJson(written, stored)) this.edit(written);
    this.form.update();
  }

  /** Ends the typing. Text that can't be stored stays, with the reason. */
  endTyping(): void {
    const { typing } = this.state;
    if (!typing || typing.left) return;
    // The value may have been replaced from outside meanwhile, and the text wins.
    if (!this.disabled) {
      this.type(typing.texts, typing.parsed);
      this.#releaseIfReady();
    }
    const settled = this.state.typing;
    this.state.typing = settled && "error" in settled.parsed ? { ...settled, left: true } : undefined;
    this.form.update();
    this.form.commit();
  }

  #hold(hold: Hold): void {
    startHold(this.stored, this.state, hold);
    this.#releaseIfReady();
    this.form.update();
  }

  /** Releases the nearest hold, if the person means it and it lacks nothing. */
  #releaseIfReady(): void {
    const { parent, state, stored } = this;
    if (!state.hold) return parent && parent.#releaseIfReady();
    if (state.hold.isMeant && !state.hold.isStep && gapsIn(shownField(stored, state), state).length === 0)
      this.release();
  }

  #passOn(value: unknown, edit: FormEdit): void {
    if (this.parent) this.parent.editMember(this.field, value, edit);
    else this.form.setValue(value, edit);
  }
}
