import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { authorMarks, authorText, shortId } from "../../actors/author.ts";
import type { View } from "../../base/view.ts";
import { chip } from "../../ui/chip.ts";
import type { Filters } from "../../ui/filters.ts";
import type { ReinsHistory } from "./history.ts";
import { messages } from "./messages.ts";
import type { Commit } from "./resources.ts";

/** Narrows a history to one actor: the host's, else the one whom the person chose or the console's address names. */
export class AuthorFilter {
  readonly #view: View;
  readonly #host: ReinsHistory;
  readonly #filters: Filters;

  constructor(view: View, host: ReinsHistory, filters: Filters) {
    this.#view = view;
    this.#host = host;
    this.#filters = filters;
  }

  /** The id that the person chose. Empty while there is none, or the host's applies. */
  get chosen(): string {
    return this.#host.actorId ? "" : this.#filters.get("actorId");
  }

  /** A commit's author. Their name is a button that narrows the history to them, where the host allows that. */
  author(commit: Commit): TemplateResult {
    const view = this.#view;
    const { actor, actorId } = commit;
    const name = html`<bdi>${actor}</bdi>`;
    const label = view.text(messages)("historyOnlyBy", { name: actor });
    const choose = (id: string): void => {
      this.#filters.set("revision", "");
      this.#choose(id, ".chip button");
    };
    return html`<div class="author" part="author">
      ${
        actorId && !this.#host.actorId && !this.#host.revision
          ? html`<button
              type="button"
              class="label"
              title=${label}
              aria-label=${label}
              @click=${() => choose(actorId)}
            >
              ${name}
            </button>`
          : html`<p class="label">${name}</p>`
      }
      <p class="marks">${authorMarks(view, commit)}</p>
    </div>`;
  }

  /** Names the chosen actor as their newest commit among these does. */
  chip(commits: Commit[]): unknown {
    const view = this.#view;
    const text = view.text(messages);
    const { chosen } = this;
    if (!chosen) return nothing;
    const commit = commits.find(({ actorId }) => actorId === chosen);
    const name = [commit && authorText(view, commit), shortId(view, chosen, commit?.actorKind)]
      .filter(Boolean)
      .join(" · ");
    return html`<div class="chips" part="filters">
      ${chip(name, { label: text("historyAllAuthors"), run: () => this.#choose("", "input") })}
    </div>`;
  }

  onlyMineBox(): unknown {
    const own = this.#view.viewer?.actor.id;
    if (!own || this.#host.actorId) return nothing;
    const isChecked = this.chosen === own;
    return html`<label class="choice">
      <input
        type="checkbox"
        .checked=${live(isChecked)}
        @change=${() => this.#filters.set("actorId", isChecked ? "" : own)}
      />${this.#view.text(messages)("historyOnlyMine")}
    </label>`;
  }

  /** The button that was pressed may vanish, so the focus moves on to the first match of `selector`. */
  #choose(actorId: string, selector: string): void {
    const host = this.#host;
    this.#filters.set("actorId", actorId);
    void host.updateComplete.then(() => host.renderRoot.querySelector<HTMLElement>(selector)?.focus());
  }
}
