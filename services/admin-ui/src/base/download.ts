const FIRST_PAUSE_MS = 1_000;
const LONGEST_PAUSE_MS = 8_000;

/** For each download that is pausing after a failure, what ends the pause. */
const pauses = new Set<() => void>();

/** Tries every failed download again at once. */
export function retryDownloads(): void {
  for (const end of pauses) end();
}

/** A part of the interface that is loaded when it is first needed, and tried again for as long as it is needed. */
export class Download<Value> {
  value?: Value;
  /** Why the last attempt failed. It stays during the next one. */
  failure?: { cause: unknown };
  /** The attempt that is under way. It never rejects. */
  attempt?: Promise<void>;

  readonly #load: () => Promise<Value>;
  readonly #listeners = new Set<() => void>();
  #isPausing = false;
  #pauseMs = FIRST_PAUSE_MS;

  constructor(load: () => Promise<Value>) {
    this.#load = load;
  }

  /**
   * Gives the value if it is there. Otherwise `listener` is called once, when the next attempt has ended. Whoever
   * still needs the value then asks again, as a render does.
   */
  need(listener: () => void): Value | undefined {
    if (this.value === undefined) {
      this.#listeners.add(listener);
      if (!this.#isPausing) this.attempt ??= this.#try();
    }
    return this.value;
  }

  async #try(): Promise<void> {
    try {
      this.value = await this.#load();
      this.failure = undefined;
    } catch (cause) {
      this.failure = { cause };
      this.#pause();
    }
    this.attempt = undefined;
    const listeners = [...this.#listeners];
    this.#listeners.clear();
    for (const listener of listeners) listener();
  }

  #pause(): void {
    const end = (): void => {
      clearTimeout(timer);
      pauses.delete(end);
      this.#isPausing = false;
      if (this.#listeners.size > 0) this.attempt = this.#try();
    };
    const timer = setTimeout(end, this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
    this.#isPausing = true;
    pauses.add(end);
    addEventListener("online", retryDownloads);
  }
}
