import type { View } from "../../base/view.ts";
import { Filters } from "../../ui/filters.ts";
import { givenKeys } from "../../ui/panel-parts.ts";
import type { RunStatsOrder } from "./generated/run-stats.ts";
import { FILTER_NAMES, GROUPINGS, type Filter, type FilterName, type Grouping } from "./groups.ts";
import { DEFAULT_RANGE, rangeNamed, type Range } from "./range.ts";
import type { ReinsRunStats } from "./run-stats.ts";

const ORDERS: RunStatsOrder[] = ["RUNS", "FAILED", "COST"];

export interface StatsRequest {
  filter: Filter;
  range: Range;
  by: Grouping;
  orderBy: RunStatsOrder;
}

/** What the person has chosen to see, within what the host's attributes allow. An address may hold any word. */
export class Choices {
  readonly #host: ReinsRunStats;
  readonly #view: View;
  readonly #filters: Filters;
  #keysJson?: string;

  constructor(host: ReinsRunStats, view: View) {
    this.#host = host;
    this.#view = view;
    this.#filters = new Filters(view);
  }

  /** Forgets the choices once they were made for another project, agent or person. */
  followHost(): void {
    const keysJson = JSON.stringify([this.#keys, this.#view.holderChanges]);
    if (keysJson !== this.#keysJson) this.#filters.reset();
    this.#keysJson = keysJson;
  }

  get request(): StatsRequest {
    const chosen = (name: string): string => this.#filters.get(name);
    const now = Date.now();
    const [range] = [chosen("range"), this.#host.range ?? "", DEFAULT_RANGE].flatMap(
      (name) => rangeNamed(name, now) ?? [],
    );
    const groupingNamed = (name?: string): Grouping | undefined => this.groupings.find((it) => it === name);
    return {
      filter: { ...Object.fromEntries(this.removable), ...this.#keys },
      range: range as Range,
      by: groupingNamed(chosen("by")) ?? groupingNamed(this.#host.by) ?? "agent",
      orderBy: ORDERS.find((it) => it === chosen("orderBy")) ?? "RUNS",
    };
  }

  get groupings(): Grouping[] {
    return (Object.keys(GROUPINGS) as Grouping[]).filter((it) => it !== "project" || !this.#host.project);
  }

  /** The filters that the person set, and not the host. */
  get removable(): [FilterName, string][] {
    return FILTER_NAMES.flatMap((name): [FilterName, string][] => {
      const value = this.#filters.get(name);
      return value && !(name in this.#keys) ? [[name, value]] : [];
    });
  }

  set(name: "range" | "by" | "orderBy", value: string): void {
    this.#filters.set(name, value);
  }

  /** Also goes on to a grouping that still tells the remaining runs apart. */
  narrowTo(filter: Filter): void {
    for (const [name, value] of Object.entries(filter)) this.#filters.set(name, value);
    const { blueprint, blueprintVersion, model } = this.request.filter;
    if (!blueprint) this.set("by", "agent");
    else if (!blueprintVersion) this.set("by", "version");
    else this.set("by", model && !this.#host.project ? "project" : "model");
  }

  remove(name: FilterName): void {
    this.#filters.set(name, "");
    // A version's number means nothing without its agent.
    if (name === "blueprint") this.#filters.set("blueprintVersion", "");
  }

  get #keys(): Filter {
    return givenKeys(this.#host, "project", "blueprint");
  }
}
