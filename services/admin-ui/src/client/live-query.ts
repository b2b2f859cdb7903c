import { ReinsError } from "./request.ts";
import type { Resource, Send } from "./resource.ts";
import { retryDelay } from "./retry-delay.ts";

const LONGEST_REST_MS = 60_000;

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
  #loaded?: Promise<void>;
  #needsRefresh = false;
  #isAnswerStale = false;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #isResting = false;
  #wasPushed = false;

  constructor(resource: Resource<Data>, send: Send) {
    this.resource = resource;
    this.#send = send;
  }

  refresh(): void {
    this.#needsRefresh = true;
    if (!this.#loading) this.#loaded = this.#load();
  }

  /** With `pushIntervalMs`, it rests that long after each answer, and longer after a slow one or while the page is hidden. */
  async refreshAfterPush(): Promise<void> {
    const { pushIntervalMs } = this.resource;
    if (!pushIntervalMs) return this.refresh();
    this.#wasPushed = true;
    if (this.#isResting) return;
    this.#isResting = true;
    while (this.#wasPushed) {
      await untilShown();
      const askedAt = Date.now();
      this.#wasPushed = false;
      this.refresh();
      await this.#loaded;
      const rest = Math.min(Math.max(pushIntervalMs, 3 * (Date.now() - askedAt)), LONGEST_REST_MS);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    this.#isResting = false;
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
    const refresh = (): void => this.refresh();
    if (delay && this.listeners.size > 0)
      this.#timer = setTimeout(retry ? refresh : () => void untilShown().then(refresh), delay);
  }
}

/** A hidden page asks nothing that can wait. */
async function untilShown(): Promise<void> {
  if (document.hidden)
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}
