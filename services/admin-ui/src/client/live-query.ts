import { ReinsError } from "./request.ts";
import type { Resource, Send } from "./resource.ts";
import { retryDelay } from "./retry-delay.ts";

export interface Reading<Data> {
  /** The last good answer. It stays when a later request fails. */
  data?: Data;
  error?: ReinsError;
}

/**
 * One resource's latest answer. However many refreshes are asked for, one request runs at a time.
 * A failure that may pass is tried again, as the socket can outlive a drop in the network and never tell.
 */
export class LiveQuery<Data> {
  reading: Reading<Data> = {};
  readonly resource: Resource<Data>;
  readonly listeners = new Set<() => void>();
  readonly #send: Send;
  #loading = false;
  #needsRefresh = false;
  #isAnswerStale = false;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isResting = false;
  #wasPushedWhileResting = false;

  constructor(resource: Resource<Data>, send: Send) {
    this.resource = resource;
    this.#send = send;
  }

  refresh(): void {
    this.#needsRefresh = true;
    if (!this.#loading) void this.#load();
  }

  /** Refreshes at once, or at the end of the resource's `pushIntervalMs` since the last push that did. */
  refreshAfterPush(): void {
    const { pushIntervalMs } = this.resource;
    this.#wasPushedWhileResting = this.#isResting;
    if (this.#isResting) return;
    this.refresh();
    if (!pushIntervalMs) return;
    this.#isResting = true;
    setTimeout(() => {
      this.#isResting = false;
      if (this.#wasPushedWhileResting) this.refreshAfterPush();
    }, pushIntervalMs);
  }

  /** Also drops an answer under way, which would show the person's own write undone for a moment. */
  refreshAfterWrite(): void {
    this.#isAnswerStale = true;
    this.refresh();
  }

  /** Forgets the answer, which was for someone else's eyes. */
  startAfresh(): void {
    this.reading = {};
    this.refreshAfterWrite();
  }

  async #load(): Promise<void> {
    this.#loading = true;
    while (this.#needsRefresh && this.listeners.size > 0) {
      this.#needsRefresh = this.#isAnswerStale = false;
      const reading: Reading<Data> = await this.resource.load(this.#send).then(
        (data) => ({ data }),
        (error) => ({ data: this.reading.data, error: ReinsError.from(error) }),
      );
      if (this.#isAnswerStale) continue;
      this.reading = reading;
      this.#failures = reading.error ? this.#failures + 1 : 0;
      for (const listener of this.listeners) listener();
    }
    this.#loading = false;
    this.#scheduleNext();
  }

  #scheduleNext(): void {
    const { error } = this.reading;
    const retry = error && retryDelay(error, this.#failures);
    const delay = retry ?? this.resource.refreshEveryMs;
    clearTimeout(this.#timer);
    if (delay && this.listeners.size > 0)
      this.#timer = setTimeout(retry ? () => this.refresh() : this.#poll, delay);
  }

  /** A hidden page asks nothing until it is shown again. */
  readonly #poll = (): void => {
    if (document.hidden) document.addEventListener("visibilitychange", this.#poll, { once: true });
    else this.refresh();
  };
}
