import { armOf, type TrialArm } from "@reins/prompt/arm";
import { Answer } from "./answer.ts";
import type { ArmFields } from "./arm-fields.ts";
import type { Reader } from "./types.ts";

/** One scope's answers, of which a request's unit chooses one. Nothing is kept for a unit. */
export class Arms<Settings> {
  readonly stale: boolean;

  readonly #fields: ArmFields;
  readonly #reader: Reader<Settings>;
  /** Each is made when a read first needs it. `NEITHER` is for no trial, and for no unit. */
  readonly #answers: Partial<Record<TrialArm | "NEITHER", Answer<Settings>>> = {};

  constructor(fields: ArmFields, reader: Reader<Settings>, { stale } = { stale: false }) {
    this.stale = stale;
    this.#fields = fields;
    this.#reader = reader;
  }

  answerFor(unit: string | null): Answer<Settings> {
    const { trial } = this.#fields;
    const arm = trial ? armOf(trial, unit) : null;
    return (this.#answers[arm ?? "NEITHER"] ??= this.#toAnswer(arm));
  }

  #toAnswer(arm: TrialArm | null): Answer<Settings> {
    const { config, trial } = this.#fields;
    return new Answer(trial && arm === "TRIAL" ? trial.config : config, this.#reader, {
      stale: this.stale,
      trial: trial ? { proposal: trial.proposal, arm } : null,
    });
  }
}
