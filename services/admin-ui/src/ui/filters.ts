import { ContextConsumer, createContext } from "@lit/context";
import type { View } from "../base/view.ts";

export interface FilterStore {
  /** Empty when it isn't set. */
  get(name: string): string;
  set(name: string, value: string): void;
}

/** The console provides its address, so that a search survives Back and a reload. */
export const filterContext = createContext<FilterStore>("reins-filters");

/** What narrows a list. It is kept in the console's address, and in memory in any other page. */
export class Filters implements FilterStore {
  readonly #view: View;
  readonly #own = new Map<string, string>();
  readonly #provided?: { value?: FilterStore };

  /** A list inside a row or a dialog `isNested`, and leaves the address to the page's own list. */
  constructor(view: View, { isNested = false } = {}) {
    this.#view = view;
    if (!isNested)
      this.#provided = new ContextConsumer(view.host, { context: filterContext, subscribe: true });
  }

  get(name: string): string {
    return (this.#provided?.value ?? this.#own).get(name) ?? "";
  }

  set(name: string, value: string): void {
    (this.#provided?.value ?? this.#own).set(name, value);
    this.#view.update();
  }

  /** Leaves the address alone, which has its own filters for each page. */
  reset(): void {
    this.#own.clear();
  }
}
