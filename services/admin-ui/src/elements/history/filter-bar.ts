import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { canAdminister } from "../../client/permissions.ts";
import { button } from "../../ui/button.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { Filters } from "../../ui/filters.ts";
import type { Pager } from "../../ui/pager.ts";
import { SearchBox } from "../../ui/search-box.ts";
import { AuthorFilter } from "./author-filter.ts";
import type { ChangeKind } from "./generated/history.ts";
import type { ReinsHistory } from "./history.ts";
import { messages } from "./messages.ts";
import { agentNames, type HistoryFilter, type HistoryKeys } from "./resources.ts";

const AGENT_KINDS: ChangeKind[] = ["BLUEPRINT", "PROFILE", "AGENT_TOGGLE"];

const NAMES = ["author", "kind", "agent", "from", "to", "actorId"] as const;

/** The search box and the filters of a history. The server applies them, so they hold across pages. */
export class FilterBar {
  readonly byAuthor: AuthorFilter;
  readonly #view: View;
  readonly #pager: Pager;
  readonly #filters: Filters;
  readonly #author: SearchBox;
  /** Unset until the person toggles it. Until then it is open if a filter is set, as by the console's address. */
  #isOpen?: boolean;
  #resetCount = 0;

  constructor(view: View, host: ReinsHistory, pager: Pager) {
    this.#view = view;
    this.#pager = pager;
    this.#filters = new Filters(view);
    this.#author = new SearchBox(view, this.#filters, "author");
    this.byAuthor = new AuthorFilter(view, host, this.#filters);
  }

  /** Holds only what is set. */
  get filter(): HistoryFilter {
    const [author, kind, agent, from, to] = NAMES.map((name) => this.#filters.get(name));
    const filter = {
      search: this.#pager.request.search,
      actor: author?.trim(),
      actorId: this.byAuthor.chosen,
      // An address may hold any word.
      kinds: kindsIn({}, this.#view).filter((known) => known === kind),
      blueprint: agent,
      since: startOfDay(from, 0),
      until: startOfDay(to, 1),
    } satisfies HistoryFilter;
    return Object.fromEntries(Object.entries(filter).filter(([, value]) => value?.length));
  }

  reset(): void {
    this.#author.reset();
    this.#pager.reset();
    this.#filters.reset();
    this.#resetCount++;
  }

  /** For the panel's header. */
  controls(): TemplateResult {
    const text = this.#view.text(messages);
    const names = Object.keys(this.filter).filter((name) => name !== "search");
    const count = names.length;
    // The chosen author has a chip, which shows while the bar is closed too.
    if (names.some((name) => name !== "actorId")) this.#isOpen ??= true;
    const toggle = (): void => {
      this.#isOpen = !this.#isOpen;
      this.#view.update();
    };
    return html`${this.#pager.searchBox(text("historySearch"), Infinity)}
      <button
        type="button"
        class="button"
        part="button"
        aria-expanded=${this.#isOpen ?? false}
        @click=${toggle}
      >
        ${text("historyFilters")}${count > 0 ? ` (${count})` : ""}
      </button>`;
  }

  /** Stands beneath the header while it is open. */
  bar(keys: HistoryKeys): unknown {
    if (!this.#isOpen) return nothing;
    const view = this.#view;
    const text = view.text(messages);
    const kinds = kindsIn(keys, view);
    const clear = (): void => {
      this.reset();
      for (const name of ["search", ...NAMES]) this.#filters.set(name, "");
    };
    const menu = (name: "kind" | "agent", label: string, all: string, options: [string, string][]): unknown =>
      filterMenu({
        label,
        all,
        options,
        chosen: this.#filters.get(name),
        onChoose: (value) => this.#filters.set(name, value),
      });
    return html`<div class="filters" role="group" aria-label=${text("historyFilters")}>
      ${this.#author.render(text("historyAuthor"))}
      ${
        kinds.length > 1
          ? menu(
              "kind",
              text("historyKind"),
              text("historyAllKinds"),
              kinds.map((kind) => [kind, enumLabel(view, messages, "record", kind)]),
            )
          : nothing
      }
      ${
        keys.blueprint || keys.list || keys.task || keys.snippet
          ? nothing
          : menu(
              "agent",
              view.t("agent"),
              text("historyAllAgents"),
              view.read(agentNames(view.language)).data ?? [],
            )
      }
      ${this.#dayBox("from", text("historyFrom"))} ${this.#dayBox("to", text("historyTo"))}
      ${this.byAuthor.onlyMineBox()}
      ${button(text("historyClear"), clear, { disabled: Object.keys(this.filter).length === 0 })}
    </div>`;
  }

  /** It keeps its own text, as writing a filter back would wipe a day that is half typed. */
  #dayBox(name: "from" | "to", label: string): unknown {
    return keyed(
      this.#resetCount,
      html`<label class="day">
        <span class="hint">${label}</span>
        <input
          type="date"
          class="control"
          part="control"
          max="9998-12-31"
          value=${this.#filters.get(name)}
          @change=${({ target }: Event) => this.#filters.set(name, (target as HTMLInputElement).value)}
        />
      </label>`,
    );
  }
}

/** The kinds of record that a history with these keys can hold. */
function kindsIn(
  { project, list, task, blueprint, profile, snippet }: HistoryKeys,
  view: View,
): ChangeKind[] {
  if (snippet) return ["SNIPPET"];
  if (profile) return ["PROFILE"];
  if (blueprint) return AGENT_KINDS;
  if (task) return ["OVERRIDE", "PROFILE", "TASK"];
  if (list) return ["OVERRIDE", "LIST", "TASK"];
  const kinds: ChangeKind[] = [
    "OVERRIDE",
    ...AGENT_KINDS,
    "SNIPPET",
    "PROJECT",
    "LIST",
    "TASK",
    "MODEL_REPLACEMENT",
    "TRIAL",
    "REVIEW_RULE",
  ];
  // The server counts these as global, and would list them all in each project's history.
  if (!project) kinds.push("MODEL_PRICE");
  if (!project && canAdminister(view)) kinds.push("WEBHOOK", "ERASURE");
  return [...kinds, "PROPOSAL", "RUN"];
}

/** Those that a history lists until the person chooses one. Runs, and every step of every proposal, would bury the rest. */
export function listedKinds(keys: HistoryKeys, view: View): ChangeKind[] | undefined {
  const { project, list, task, blueprint, profile, snippet } = keys;
  if (list || task || blueprint || profile || snippet) return undefined;
  return kindsIn({ project }, view).filter((kind) => kind !== "RUN" && kind !== "PROPOSAL");
}

/** In the browser's time zone, as the rows' times are. A year that is still being typed is no day yet. */
function startOfDay(day: string | undefined, daysLater: number): string | undefined {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.getFullYear() >= 1970 && time.getFullYear() < 9999 ? time.toISOString() : undefined;
}
