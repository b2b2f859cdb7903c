import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../../base/view.ts";
import { button } from "../../../ui/button.ts";
import { Filters } from "../../../ui/filters.ts";
import { messages } from "./messages.ts";
import { BOARD_KINDS, type HistoryFilter, type HistoryKeys } from "../resources.ts";

/** Whether a history also shows the board's traffic, which would otherwise bury the changes of configuration. */
export class BoardFilter {
  readonly #view: View;
  /** Apart from the bar's, so that the choice outlasts "Clear filters". */
  readonly #filters: Filters;

  constructor(view: View) {
    this.#view = view;
    this.#filters = new Filters(view);
  }

  /** Whoever has chosen a kind gets all of it. */
  leavesOut(keys: HistoryKeys, { kinds }: HistoryFilter): boolean {
    return mayHoldBoard(keys) && !kinds && !this.#isChosen;
  }

  checkbox(keys: HistoryKeys, { kinds }: HistoryFilter): unknown {
    if (!mayHoldBoard(keys)) return nothing;
    const text = this.#view.text(messages);
    return html`<label class="choice board" part="board" title=${text("historyBoardHint")}>
      <input
        type="checkbox"
        .checked=${live(kinds ? kinds.some((kind) => BOARD_KINDS.includes(kind)) : this.#isChosen)}
        ?disabled=${!!kinds}
        @change=${() => this.#filters.set("board", this.#isChosen ? "" : "1")}
      />${text("historyBoard")}
    </label>`;
  }

  /** In place of the rows, when all that there is has been left out. */
  emptyState(isFiltered: boolean): TemplateResult {
    const { host } = this.#view;
    const text = this.#view.text(messages);
    const include = (): void => {
      // This button is about to vanish.
      host.renderRoot.querySelector<HTMLElement>(".board input")?.focus();
      this.#filters.set("board", "1");
    };
    return html`<div class="empty only-board">
      <p role="status">${text(isFiltered ? "historyOnlyBoardMatches" : "historyOnlyBoard")}</p>
      ${button(text("historyShowBoard"), include)}
    </div>`;
  }

  get #isChosen(): boolean {
    return this.#filters.get("board") === "1";
  }
}

const mayHoldBoard = ({ blueprint, profile, snippet }: HistoryKeys): boolean =>
  !blueprint && !profile && !snippet;
