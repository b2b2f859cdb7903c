import type { Draft } from "../../editing/draft.ts";
import type { LayerFields } from "../../editing/layer-fields.ts";
import { changedParameters, PARAMETERS } from "../../editing/parameters.ts";
import { valueAt, type Pointer } from "../../editing/tree.ts";
import type { Reading } from "./notation.ts";

interface Typed {
  text: string;
  isValue: boolean;
  /** Whether the person has left the box with this text in it, which is when it is called wrong. */
  isRejected: boolean;
  /** The value from before the typing began. */
  before: unknown;
  /** What the typing has put in the draft. */
  written: unknown;
}

/** The parameters' boxes as they were typed: while one has the focus, and for as long as its text is no value. */
export class TypedTexts {
  readonly #draft: Draft<LayerFields>;
  readonly #boxes = new Map<string, Typed>();

  /** They live as long as the draft, and count as unsaved in it. */
  static of(draft: Draft<LayerFields>): TypedTexts {
    const texts = (draft.forms.get(PARAMETERS) as TypedTexts | undefined) ?? new TypedTexts(draft);
    draft.forms.set(PARAMETERS, texts);
    return texts;
  }

  private constructor(draft: Draft<LayerFields>) {
    this.#draft = draft;
  }

  get hasPendingInput(): boolean {
    return [...this.#boxes.values()].some(({ isValue }) => !isValue);
  }

  at(path: Pointer): Readonly<Typed> | undefined {
    return this.#boxes.get(path);
  }

  /** Text that is no value puts the earlier value back, so that "25" doesn't store the "2" that it began with. */
  type(path: Pointer, text: string, reading: Reading): void {
    const now = valueAt(this.#draft.fields, path);
    const { before, written, isRejected } = this.#boxes.get(path) ?? { before: now, written: now };
    const value = reading ? reading.value : before;
    this.#boxes.set(path, {
      text,
      isValue: !!reading,
      isRejected: !reading && !!isRejected,
      before,
      written: value,
    });
    // Only what the typing changed, so that options which others have set meanwhile stay.
    for (const [changed, to] of changedParameters(written, value, path)) this.#draft.type(changed, to);
  }

  finish(path: Pointer): void {
    const typed = this.#boxes.get(path);
    if (typed && !typed.isValue) typed.isRejected = true;
    else this.#boxes.delete(path);
  }

  forget(path: Pointer): void {
    this.#boxes.delete(path);
  }
}
