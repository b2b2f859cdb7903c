import type { LiveQuery, Reading } from "../client/live-query.ts";
import type { Resource } from "../client/resource.ts";
import type { Store } from "../client/store.ts";

/** One element's hold on a resource. What it last showed stays while another page or token loads. */
export class ResourceReader<Data> {
  readonly #onChange: () => void;
  #watch?: { query: LiveQuery<Data>; release(): void };
  #store?: Store;
  #page?: string;
  #data?: Data;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  read(store: Store, resource: Resource<Data>): Reading<Data> {
    const page = JSON.stringify(resource.page);
    if (!this.#watch || store !== this.#store || page !== this.#page) {
      this.release();
      this.#watch = store.watch(resource, () => this.#onChange());
      this.#store = store;
      this.#page = page;
    }
    const { data, error } = this.#watch.query.reading;
    this.#data = data ?? this.#data;
    return { data: this.#data, error };
  }

  release(): void {
    this.#watch?.release();
  }
}
