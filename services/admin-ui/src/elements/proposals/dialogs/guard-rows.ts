import { metricOfScore, RUN_METRICS, scoreNameOf, USUAL_GUARDS } from "@reins/prompt/metrics";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../../base/view.ts";
import { button } from "../../../ui/button.ts";
import { errorOf, errorText } from "../../../ui/field-errors/field-errors.ts";
import type { Trial } from "../page/resources.ts";
import { metricName } from "../results/metrics.ts";
import styles from "./guard-rows.css?inline";
import { messages } from "./messages.ts";
import { percentBox, readPercent } from "./typed-percent.ts";

type Guard = Trial["guards"][number];

interface Row {
  metric: string;
  isOn: boolean;
  /** In percent, as typed. */
  tolerance: string;
  /** Set for a score that the person adds, whose name they type. */
  isNew?: boolean;
}

/** A trial's guards in its form: a tick and a tolerance for each metric. */
export class GuardRows {
  readonly #view: View;
  readonly #rows: Row[];

  constructor(view: View, guards: Guard[] = USUAL_GUARDS) {
    this.#view = view;
    this.#rows = [...new Set([...RUN_METRICS, ...guards.map(({ metric }) => metric)])].map((metric) => {
      const guard = guards.find((it) => it.metric === metric);
      return { metric, isOn: !!guard, tolerance: percentBox(view, 100 * (guard?.tolerance ?? 0)) };
    });
    view.useStyles(styles);
  }

  get values(): Guard[] {
    return this.#rows
      .filter(({ isOn }) => isOn)
      .map(({ metric, tolerance }) => ({
        metric: metric.trim(),
        tolerance: readPercent(this.#view, tolerance) / 100,
      }));
  }

  render(): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const add = (): void => {
      const id = `#guard-${this.#rows.length}-name`;
      this.#rows.push({ metric: metricOfScore(""), isOn: true, tolerance: "0", isNew: true });
      view.update();
      void view.host.updateComplete.then(() => view.host.renderRoot.querySelector<HTMLElement>(id)?.focus());
    };
    const hasGuard = this.#rows.some(({ isOn }) => isOn);
    return html`<div class="field" role="group" aria-label=${text("guardsTitle")}>
      <div class="wide">
        <p class="label">${text("guardsTitle")}</p>
        <p class="hint">${text(hasGuard ? "guardsHint" : "guardsNone")}</p>
      </div>
      ${this.#rows.map((row, index) => this.#row(row, `guard-${index}`))}
      ${button(text("guardsAddScore"), add)}
    </div>`;
  }

  #row(row: Row, id: string): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const name = row.isNew ? text("guardsScore") : metricName(view, row.metric);
    const set = (read: (box: HTMLInputElement) => Partial<Row>) => (event: Event) => {
      Object.assign(row, read(event.target as HTMLInputElement));
      view.update();
    };
    const lacksName = row.isOn && scoreNameOf(row.metric.trim()) === "";
    const isBadNumber = row.isOn && !(readPercent(view, row.tolerance) >= 0);
    const error = errorOf(id, {
      onceTried: lacksName ? text("guardsNoName") : isBadNumber ? text("guardsBadTolerance") : undefined,
    });
    const describedBy = error ? `${id}-fault` : nothing;
    const nameBox = html`<input
      id="${id}-name"
      class="control score-name"
      part="control"
      aria-label=${text("guardsScoreName")}
      placeholder=${text("guardsScoreName")}
      aria-invalid=${!!error && lacksName}
      aria-describedby=${describedBy}
      .value=${live(scoreNameOf(row.metric) ?? "")}
      @input=${set(({ value }) => ({ metric: metricOfScore(value.trimStart()) }))}
    />`;
    const toleranceBox = html`<label class="tolerance hint">
      ${text("guardsTolerance")}
      <input
        class="control"
        part="control"
        inputmode="decimal"
        aria-label="${name}: ${text("guardsTolerance")} %"
        aria-invalid=${!!error && isBadNumber}
        aria-describedby=${describedBy}
        .value=${live(row.tolerance)}
        @input=${set(({ value }) => ({ tolerance: value }))}
      />
      %
    </label>`;
    return html`<div class="guard wide">
      <label class="choice">
        <input
          type="checkbox"
          .checked=${live(row.isOn)}
          @change=${set(({ checked }) => ({ isOn: checked }))}
        />
        <span>${name}</span>
      </label>
      ${row.isNew ? nameBox : nothing} ${row.isOn ? toleranceBox : nothing} ${errorText(id, error)}
    </div>`;
  }
}
