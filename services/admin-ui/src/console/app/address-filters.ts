import { ContextProvider } from "@lit/context";
import type { LitElement } from "lit";
import { filterContext, type FilterStore } from "../../ui/filters.ts";
import { filtersOf, HOME, withFilter } from "../routes.ts";

/** Keeps the open page's search and filters in the address, for the console's lists and the elements' alike. */
export class AddressFilters {
  /** The address of the open page. While a link's token is checked, the browser's is that link. */
  hash = HOME;
  readonly #provider: ContextProvider<typeof filterContext>;

  constructor(host: LitElement) {
    this.#provider = new ContextProvider(host, { context: filterContext });
    this.follow(HOME);
  }

  follow(hash: string): void {
    this.hash = hash;
    const filters = filtersOf(hash);
    const store: FilterStore = {
      get: (name) => filters.get(name) ?? "",
      set: (name, value) => {
        this.follow(withFilter(this.hash, name, value));
        // Back then leaves the page, and doesn't go through each letter of a search.
        history.replaceState(null, "", this.hash);
      },
    };
    this.#provider.setValue(store);
  }
}
