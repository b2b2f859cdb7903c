import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive } from "lit/async-directive.js";
import { linkTo } from "../../../ui/destination.ts";
import { dataTable } from "./data-table.ts";
import { markerRow } from "./markers.ts";
import type { ChartModel } from "./model.ts";
import { plot } from "./plot.ts";
import { moveFocus, placedAt } from "./row-of-columns.ts";

export { default as chartStyles } from "./chart.css?inline";

/** As many dates as fit side by side on a phone. */
const MOST_TICKS = 5;

/** Draws itself again as the pointer or the focus moves, without the rest of the element. */
class Chart extends AsyncDirective {
  #model?: ChartModel;
  /** The column that the Tab key leads to. */
  #tabStop = Infinity;
  /** The column that had the focus last, or whose marker had. */
  #lastFocused = Infinity;
  /** The column whose figures are shown. */
  #pointedAt?: number;

  override render(model: ChartModel): TemplateResult {
    this.#model = model;
    const { title, columns } = model;
    const { yAxis, drawing } = plot(model);
    const tabStop = Math.min(this.#tabStop, columns.length - 1);
    const leave = (): void => this.#pointAt(undefined);
    const onMarkerFocus = (column: number): void => {
      this.#lastFocused = column;
      leave();
    };
    return html`<div class="chart">
      ${yAxis}
      <div class="plot">
        ${drawing}
        <div
          class="periods"
          role="toolbar"
          aria-label=${title}
          @keydown=${(event: KeyboardEvent) => (event.key === "Escape" ? leave() : moveFocus(event, ".go"))}
          @pointerleave=${leave}
          @focusout=${leave}
        >
          ${columns.map(
            ({ destination, label, isUnknown }, index) =>
              html`<div
                @pointerenter=${() => this.#pointAt(index)}
                @focusin=${() => this.#pointAt((this.#tabStop = this.#lastFocused = index))}
              >
                ${linkTo(destination, isUnknown ? "?" : nothing, { label, isTabStop: index === tabStop })}
              </div>`,
          )}
        </div>
        ${this.#tooltip(model)}
      </div>
      ${markerRow(model, this.#lastFocused, onMarkerFocus)} ${timeAxis(model)} ${dataTable(model)}
    </div>`;
  }

  #pointAt(column: number | undefined): void {
    this.#pointedAt = column;
    // A focused column that a render removes loses the focus in the middle of that render.
    queueMicrotask(() => this.#model && this.isConnected && this.setValue(this.render(this.#model)));
  }

  #tooltip({ columns, series, total }: ChartModel): unknown {
    const index = this.#pointedAt ?? -1;
    const column = columns[index];
    if (!column) return nothing;
    const parts = series.filter(({ values }) => values[index] !== null);
    return html`<div
      class="tooltip ${index < columns.length / 2 ? "after" : "before"}"
      aria-hidden="true"
      .style=${placedAt(index, columns.length)}
    >
      <p class="label">${column.name}</p>
      ${parts.map(
        ({ name, color, texts }) =>
          html`<p><i class="swatch ${color}"></i><span class="truncate">${name}</span>${texts[index]}</p>`,
      )}
      ${total ? html`<p class="sum"><span>${total.name}</span>${total.texts[index]}</p>` : nothing}
    </div>`;
  }
}

export const chart = directive(Chart);

function timeAxis({ columns }: ChartModel): TemplateResult {
  const step = Math.ceil(columns.length / MOST_TICKS);
  // Half a step in from the edge, where a date would stick out.
  const isNamed = (index: number): boolean => index % step === Math.floor((step - 1) / 2);
  return html`<div class="x-axis" aria-hidden="true">
    ${columns.map(({ tick }, index) => html`<span>${isNamed(index) ? tick : nothing}</span>`)}
  </div>`;
}
