import { html, type TemplateResult } from "lit";
import type { ChartModel } from "./model.ts";

/** A chart's figures, for screen readers. */
export function dataTable({ title, periodHeading, columns, series, total }: ChartModel): TemplateResult {
  const figures = total ? [total, ...series] : series;
  return html`<div class="unseen">
    <table aria-label=${title}>
      <tr>
        <th scope="col">${periodHeading}</th>
        ${figures.map(({ name }) => html`<th scope="col">${name}</th>`)}
      </tr>
      ${columns.map(
        ({ name }, index) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${figures.map(({ texts }) => html`<td>${texts[index]}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
