import type { View } from "../../base/view.ts";
import { Filters } from "../../ui/filters.ts";
import { RUN_FILTER_NAMES, type RunFilterName } from "./filter-names.ts";
import type { RunFilter } from "./resources.ts";
import type { ReinsRuns } from "./runs.ts";

/** As attributes, these say whose runs a page is about, so the person can't take them off. */
const FIXED_BY_HOST: RunFilterName[] = ["project", "blueprint", "subject"];

/** What narrows the runs: the element's attributes, else the person's choice or the console's address. */
export class RunFilters {
  readonly chosen: Filters;
  readonly #host: ReinsRuns;

  constructor(view: View, host: ReinsRuns) {
    this.chosen = new Filters(view);
    this.#host = host;
  }

  /** As the API takes them. It holds only those that are set and can be read. */
  get values(): RunFilter {
    const entries = RUN_FILTER_NAMES.map((name) => [name, parse(name, this.get(name))] as const);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** The first whose text is no value. Going on without it would show runs that weren't asked for. */
  get unreadable(): RunFilterName | undefined {
    const { values } = this;
    return RUN_FILTER_NAMES.find((name) => this.get(name) && !(name in values));
  }

  /** As it was given. Empty when it isn't set. */
  get(name: RunFilterName): string {
    return String(this.#host[name] || this.chosen.get(name));
  }

  isFixed(name: RunFilterName): boolean {
    return FIXED_BY_HOST.includes(name) && !!this.#host[name];
  }

  remove(name: RunFilterName): void {
    // A version means nothing without its agent.
    if (name === "blueprint") this.remove("blueprintVersion");
    this.chosen.set(name, "");
    if (!this.#host[name]) return;
    this.#host[name] = undefined;
    this.#host.dispatchEvent(new Event("change"));
  }
}

function parse(name: RunFilterName, text: string): string | boolean | undefined {
  if (name === "failed") return text === "true" || (text === "false" ? false : undefined);
  if (name !== "since" && name !== "until") return text || undefined;
  // `Date` alone finds a date in nearly any text that holds a number.
  return (/^\d{4}-\d\d-\d\d/.test(text) && new Date(text).toJSON()) || undefined;
}
