import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { Pager } from "../../ui/pager.ts";
import type { ChangeKind } from "./generated/history.ts";
import { messages } from "./messages.ts";
import { agentNames, type HistoryFilter, type HistoryKeys } from "./resources.ts";

const AGENT_KINDS: ChangeKind[] = ["BLUEPRINT", "PROFILE", "AGENT_TOGGLE"];

/** The search box and the filters of a history. The server applies them, so they hold across pages. */
export class Filters {
  readonly #view: View;
  // Only their search boxes are used, which wait for a pause in the typing.
  readonly #search: Pager;
  readonly #author: Pager;
  #chosen: { kind?: string; agent?: string; from?: string; to?: string } = {};
  #isOpen = false;
  #resetCount = 0;

  constructor(view: View) {
    this.#view = view;
    this.#search = new Pager(view);
    this.#author = new Pager(view);
  }

  /** Holds only what is set. */
  get filter(): HistoryFilter {
    const { kind, agent, from, to } = this.#chosen;
    const filter: HistoryFilter = {
      search: this.#search.request.search,
      actor: this.#author.request.search,
      kinds: kind ? [kind as ChangeKind] : null,
      blueprint: agent,
      since: startOfDay(from, 0),
      until: startOfDay(to, 1),
    };
    return Object.fromEntries(Object.entries(filter).filter(([, value]) => value));
  }

  reset(): void {
    this.#search.reset();
    this.#author.reset();
    this.#chosen = {};
    this.#resetCount++;
  }

  /** For the panel's header. */
  controls(): TemplateResult {
    const text = this.#view.text(messages);
    const count = Object.keys(this.filter).filter((name) => name !== "search").length;
    const toggle = (): void => {
      this.#isOpen = !this.#isOpen;
      this.#view.update();
    };
    return html`${this.#search.searchBox(text("historySearch"), Infinity)}
      <button type="button" class="button" part="button" aria-expanded=${this.#isOpen} @click=${toggle}>
        ${text("historyFilters")}${count > 0 ? ` (${count})` : ""}
      </button>`;
  }

  /** Stands beneath the header while it is open. */
  bar(keys: HistoryKeys): unknown {
    if (!this.#isOpen) return nothing;
    const view = this.#view;
    const text = view.text(messages);
    const kinds = kindsIn(keys);
    const clear = (): void => {
      this.reset();
      view.update();
    };
    const menu = (name: "kind" | "agent", label: string, all: string, options: [string, string][]): unknown =>
      filterMenu({
        label,
        all,
        options,
        chosen: this.#chosen[name] ?? "",
        onChoose: (value) => this.#choose(name, value),
      });
    return html`<div class="filters" role="group" aria-label=${text("historyFilters")}>
      ${this.#author.searchBox(text("historyAuthor"), Infinity)}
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
        keys.blueprint || keys.list || keys.task
          ? nothing
          : menu(
              "agent",
              view.t("agent"),
              text("historyAllAgents"),
              view.read(agentNames(view.language)).data ?? [],
            )
      }
      ${this.#dayBox("from", text("historyFrom"))} ${this.#dayBox("to", text("historyTo"))}
      ${button(text("historyClear"), clear, { disabled: Object.keys(this.filter).length === 0 })}
    </div>`;
  }

  /** The box keeps its own text, as writing a value into it would wipe a half-typed day. */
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
          value=${this.#chosen[name] ?? ""}
          @change=${({ target }: Event) => this.#choose(name, (target as HTMLInputElement).value)}
        />
      </label>`,
    );
  }

  #choose(name: "kind" | "agent" | "from" | "to", value: string): void {
    this.#chosen[name] = value;
    this.#view.update();
  }
}

/** The kinds of record that a history with these keys can hold. */
function kindsIn({ list, task, blueprint, profile }: HistoryKeys): ChangeKind[] {
  if (profile) return ["PROFILE"];
  if (blueprint) return AGENT_KINDS;
  if (task) return ["OVERRIDE", "PROFILE", "TASK"];
  if (list) return ["OVERRIDE", "LIST", "TASK"];
  return ["OVERRIDE", ...AGENT_KINDS, "PROJECT", "LIST", "TASK", "MODEL_REPLACEMENT"];
}

/** In the browser's time zone, as the rows' times are. A year that is still being typed is no day yet. */
function startOfDay(day: string | undefined, daysLater: number): string | undefined {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.getFullYear() >= 1970 && time.getFullYear() < 9999 ? time.toISOString() : undefined;
}
