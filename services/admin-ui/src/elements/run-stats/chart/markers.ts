import { html, nothing, type TemplateResult } from "lit";
import { linkTo } from "../../../ui/destination.ts";
import type { ChartModel, Marker } from "./model.ts";
import { moveFocus, placedAt } from "./row-of-columns.ts";

/** The commits beneath their columns. From a column, Tab leads to the last that can have caused it. */
export function markerRow(
  { markers, markersLabel, columns }: ChartModel,
  fromColumn: number,
  onFocus: (column: number) => void,
): TemplateResult {
  const tabStop = markers.findLast(({ column }) => column <= fromColumn) ?? markers[0];
  return html`<div
    class="markers"
    role=${tabStop ? "toolbar" : nothing}
    aria-label=${tabStop ? markersLabel : nothing}
    @keydown=${onKey}
    @pointerover=${showLists}
    @focusin=${showLists}
  >
    ${markers.map(
      (marker) =>
        html`<div
          class="marker"
          .style=${placedAt(marker.column, columns.length)}
          @focusin=${() => onFocus(marker.column)}
        >
          ${pin(marker, marker === tabStop)} ${commitList(marker)}
        </div>`,
    )}
  </div>`;
}

/** One commit's pin leads to it. That of several leads into their list, which shows on hover and on focus. */
function pin({ commits, label }: Marker, isTabStop: boolean): TemplateResult {
  const [only, second] = commits;
  const face = html`<span class="pin" part="marker">${second ? commits.length : nothing}</span>`;
  if (only && !second) return linkTo(only.destination, face, { label, isTabStop });
  const enterList = ({ currentTarget }: Event): void =>
    (currentTarget as HTMLElement).parentElement?.querySelector<HTMLElement>("li .go")?.focus();
  return html`<button
    type="button"
    class="go"
    aria-label=${label}
    tabindex=${isTabStop ? 0 : -1}
    @click=${enterList}
  >
    ${face}
  </button>`;
}

function commitList({ commits }: Marker): TemplateResult {
  return html`<ul class="commits">
    ${commits.map(
      ({ title, byline, destination }) =>
        html`<li>
          ${linkTo(destination, html`<span class="label">${title}</span> <span class="hint">${byline}</span>`, { isTabStop: commits.length > 1 })}
        </li>`,
    )}
  </ul>`;
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape") return moveFocus(event, ".marker > .go");
  (event.target as HTMLElement).closest(".marker")?.querySelector<HTMLElement>(".go")?.focus();
  (event.currentTarget as HTMLElement).toggleAttribute("data-dismissed", true);
}

function showLists({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).removeAttribute("data-dismissed");
}
