import type { Logger } from "pino";
import type { Model } from "../../core/model.ts";
import { describeFetchFailure, fetchModels, type LiteLlm } from "./litellm.ts";

export interface Pace {
  timeoutMs: number;
  refreshMs: number;
  retryMs: number;
}

/** Follows a proxy's list. Each request is planned when the one before has ended, so none overlap. */
export class ProxyModels {
  /** Settles once the first request has worked or failed. */
  readonly firstAttempt: Promise<void>;
  readonly #proxy: LiteLlm;
  readonly #pace: Pace;
  readonly #log: Logger;
  #lastGood: Model[] | null = null;
  #failure: string | null = null;

  constructor(proxy: LiteLlm, pace: Pace, log: Logger) {
    this.#proxy = proxy;
    this.#pace = pace;
    this.#log = log;
    this.firstAttempt = this.#refresh();
  }

  get lastGood(): Model[] | null {
    return this.#lastGood;
  }

  async #refresh(): Promise<void> {
    const { timeoutMs, refreshMs, retryMs } = this.#pace;
    try {
      this.#lastGood = await fetchModels(this.#proxy, AbortSignal.timeout(timeoutMs));
      if (this.#failure) this.#log.info("LiteLLM lists its models again.");
      this.#failure = null;
    } catch (error) {
      this.#report(describeFetchFailure(error));
    }
    setTimeout(() => void this.#refresh(), this.#failure ? retryMs : refreshMs).unref();
  }

  #report(failure: string): void {
    if (failure === this.#failure) return;
    this.#failure = failure;
    const meanwhile = this.#lastGood ? "its last list" : "REINS_MODELS";
    this.#log.warn(
      `Can't get the models from LiteLLM: ${failure}. Offering ${meanwhile} meanwhile. Check REINS_LITELLM_URL and REINS_LITELLM_KEY.`,
    );
  }
}
