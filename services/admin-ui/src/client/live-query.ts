import { ReinsError } from "./request.ts";
import type { Resource, Send } from "./resource.ts";

export interface Reading<Data> {
  /** The last good answer. It stays when a later request fails. */
  data?: Data;
  error?: ReinsError;
}

/** One resource's latest answer. However many refreshes are asked for, one request runs at a time. */
export class LiveQuery<Data> {
  reading: Reading<Data> = {};
  readonly resource: Resource<Data>;
  readonly listeners = new Set<() => void>();
  readonly #send: Send;
  #loading = false;
  #needsRefresh = false;
  #isAnswerStale = false;
  #poll?: ReturnType<typeof setTimeout>;

  constructor(resource: Resource<Data>, send: Send) {
    this.resource = resource;
    this.#send = send;
  }

  refresh(): void {
    this.#needsRefresh = true;
    if (!this.#loading) void this.#load();
  }

  /** Also drops an answer under way, which would show the person's own write undone for a moment. */
  refreshAfterWrite(): void {
    this.#isAnswerStale = true;
    this.refresh();
  }

  async #load(): Promise<void> {
    this.#loading = true;
    while (this.#needsRefresh && this.listeners.size > 0) {
      this.#needsRefresh = this.#isAnswerStale = false;
      const reading = await this.resource.load(this.#send).then(
        (data) => ({ data }),
        (error) => ({ data: this.reading.data, error: ReinsError.from(error) }),
      );
      if (this.#isAnswerStale) continue;
      this.reading = reading;
      for (const listener of this.listeners) listener();
    }
    this.#loading = false;
    this.#schedulePoll();
  }

  #schedulePoll(): void {
    const { refreshEveryMs } = this.resource;
    clearTimeout(this.#poll);
    if (refreshEveryMs && this.listeners.size > 0)
      this.#poll = setTimeout(() => this.refresh(), refreshEveryMs);
  }
}
