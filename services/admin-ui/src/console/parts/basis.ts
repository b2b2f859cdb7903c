import { nothing } from "lit";
import type { Reading } from "../../client/live-query.ts";
import { ReinsError } from "../../client/request.ts";
import type { Resource } from "../../client/resource.ts";
import { messages as choiceMessages } from "../../fields/choices/messages.ts";
import { button } from "../../ui/button.ts";
import { notice } from "../../ui/notice.ts";
import { messages } from "./messages.ts";
import type { PageContext } from "./page.ts";
import { storeOf } from "./write.ts";

interface BasisOptions<Stored> {
  /** Gives false once the record is deleted. */
  resource: Resource<Stored | false>;
  /** The one field that the dialog is about. Changes of the others are none of the person's concern. */
  fieldOf: (stored: Stored) => string;
  /** The value that the person saw. By default, the first that loads. */
  seen?: string;
  /** The value that the dialog would write. */
  mine?: () => string | undefined;
  /** Says what somebody else has made of the field. */
  clashText: (stored: Stored) => string;
  /** Puts their value into the form. Without it, the person can only go on or cancel. */
  takeTheirs?: (value: string) => void;
}

interface Standing<Stored> extends Reading<Stored | false> {
  isBlocked: boolean;
  /** Says why it is blocked. */
  notice: unknown;
}

const MAX_ATTEMPTS = 5;

/** The record that a dialog's write is based on. Nothing is written over a value that the person hasn't seen. */
export class Basis<Stored extends { revision: number }> {
  readonly #context: Pick<PageContext, "view" | "dialog">;
  readonly #options: BasisOptions<Stored>;
  #seen?: string;
  #reading: Reading<Stored | false> = {};
  #isWriting = false;

  constructor(context: Pick<PageContext, "view" | "dialog">, options: BasisOptions<Stored>) {
    this.#context = context;
    this.#options = options;
    this.#seen = options.seen;
  }

  /** For each render. */
  read(): Standing<Stored> {
    const reading = this.#context.view.read(this.#options.resource);
    // The push of the dialog's own write may come before its answer, and isn't somebody else's change.
    if (!this.#isWriting) this.#reading = reading;
    const { data } = this.#reading;
    if (data) this.#seen ??= this.#options.fieldOf(data);
    const obstacle = data === undefined ? undefined : this.#obstacleIn(data);
    return {
      ...this.#reading,
      isBlocked: !!obstacle,
      notice: obstacle ? notice("warning", obstacle, data && this.#choices(data)) : nothing,
    };
  }

  /**
   * Sends the write with the record's revision, and again if only other fields have changed. It throws `CONFLICT`
   * where `read` has a notice, and resolves to nothing if the value is stored already.
   */
  async write<Result>(send: (revision: number) => Promise<Result>): Promise<Result | undefined> {
    const { fieldOf, mine } = this.#options;
    this.#isWriting = true;
    try {
      let stored = this.#reading.data ?? (await this.#load());
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const obstacle = this.#obstacleIn(stored);
        if (!stored || obstacle) throw new ReinsError("CONFLICT", obstacle ?? "");
        if (fieldOf(stored) === mine?.()) return undefined;
        try {
          return await send(stored.revision);
        } catch (error) {
          if (!["CONFLICT", "NOT_FOUND"].includes(ReinsError.from(error).code)) throw error;
          const before = stored.revision;
          stored = await this.#load();
          if (stored && stored.revision === before) throw error;
        }
      }
      throw new ReinsError("UNAVAILABLE", this.#context.view.text(messages)("keepsChanging"));
    } finally {
      this.#isWriting = false;
    }
  }

  /** The revision of the record that is shown, for a write that is only proposed. With an obstacle, one that is refused. */
  get revision(): number {
    const { data } = this.#reading;
    return data && !this.#obstacleIn(data) ? data.revision : 0;
  }

  #obstacleIn(stored: Stored | false): string | undefined {
    const { fieldOf, mine, clashText } = this.#options;
    if (!stored) return this.#context.view.text(messages)("deletedMeanwhile");
    return [this.#seen, mine?.()].includes(fieldOf(stored)) ? undefined : clashText(stored);
  }

  #choices(stored: Stored): unknown {
    const { view, dialog } = this.#context;
    const { fieldOf, takeTheirs } = this.#options;
    const settle = (take?: (value: string) => void) => (): void => {
      this.#seen = fieldOf(stored);
      take?.(this.#seen);
      dialog.modal.focusFirstField();
    };
    if (!takeTheirs) return button(view.text(messages)("goOn"), settle());
    const text = view.text(choiceMessages);
    return [button(text("keepMine"), settle()), button(text("useTheirs"), settle(takeTheirs))];
  }

  #load(): Promise<Stored | false> {
    return this.#options.resource.load(storeOf(this.#context.view).read);
  }
}

/** For a form's `failureText`, since a basis's notice says it better, and goes once it is settled. */
export function unlessConflict(failure: ReinsError | undefined): string | undefined {
  return failure?.code === "CONFLICT" ? "" : undefined;
}
