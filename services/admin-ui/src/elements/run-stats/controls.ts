import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../base/view.ts";
import { cross } from "../../ui/glyphs.ts";
import type { Choices } from "./choices.ts";
import { nameOf, type FilterName, type Grouping, type Names } from "./groups.ts";
import { messages } from "./messages.ts";
import { RANGE_NAMES, rangeNamed } from "./range.ts";

const GROUPING_OF: Record<FilterName, Grouping> = {
  project: "project",
  blueprint: "agent",
  blueprintVersion: "version",
  model: "model",
};

export function rangeControls(view: View, choices: Choices): TemplateResult {
  const text = view.text(messages);
  const { name } = choices.request.range;
  const options = RANGE_NAMES.map((it): [string, string] => [
    it,
    text(it.endsWith("h") ? "statsHours" : "statsDays", { count: parseInt(it) }),
  ]);
  const onDay = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    // A day that is half typed leaves the range as it is.
    if (rangeNamed(value, Date.now())) choices.set("range", value);
  };
  return html`<div class="buttons">
    ${segments("range", text("statsRange"), options, name, (range) => choices.set("range", range))}
    <input
      type="date"
      class="control day"
      part="control"
      aria-label=${text("statsOneDay")}
      title=${text("statsOneDay")}
      min="2000-01-01"
      max="2999-12-31"
      .value=${RANGE_NAMES.includes(name) ? "" : name}
      @change=${onDay}
    />
  </div>`;
}

/** The grouping, and a button for each filter that takes it off again. */
export function groupControls(view: View, choices: Choices, names: Names): TemplateResult {
  const text = view.text(messages);
  const options = choices.groupings.map((it): [string, string] => [it, text(`statsBy.${it}`)]);
  const chip = ([filterName, key]: [FilterName, string]): TemplateResult => {
    const name = `${text(`statsBy.${GROUPING_OF[filterName]}`)}: ${nameOf(names, filterName, key)}`;
    const remove = (): void => {
      view.host.shadowRoot?.querySelector<HTMLElement>("[name=by]:checked")?.focus();
      choices.remove(filterName);
    };
    return html`<button
      type="button"
      class="button chip"
      part="button"
      aria-label=${text("statsRemove", { name })}
      @click=${remove}
    >
      <span class="truncate">${name}</span>${cross}
    </button>`;
  };
  return html`<div class="field grouping" part="field">
    <span class="hint" aria-hidden="true">${text("statsGroupBy")}</span>
    ${segments("by", text("statsGroupBy"), options, choices.request.by, (by) => choices.set("by", by))}
    ${choices.removable.length > 0 ? html`<div class="buttons">${choices.removable.map(chip)}</div>` : nothing}
  </div>`;
}

/** Radio buttons that look like one bar. */
function segments(
  name: string,
  label: string,
  options: [value: string, label: string][],
  chosen: string,
  onChoose: (value: string) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${options.map(
      ([value, text]) =>
        html`<label
          ><input
            type="radio"
            name=${name}
            .checked=${live(value === chosen)}
            @change=${() => onChoose(value)}
          />${text}</label
        >`,
    )}
  </div>`;
}
