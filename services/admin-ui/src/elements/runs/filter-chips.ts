import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { chip } from "../../ui/chip.ts";
import { timeText } from "../../ui/time.ts";
import { RUN_FILTER_NAMES, type RunFilterName } from "./filter-names.ts";
import { messages } from "./messages.ts";
import type { RunFilters } from "./run-filters.ts";

/** Each filter that is set, with a button that removes it. */
export function filterChips(view: View, filters: RunFilters): unknown {
  const names = RUN_FILTER_NAMES.filter(
    // A host's project is the page that the list stands in, and needs no mention.
    (name) => filters.get(name) && !(name === "project" && filters.isFixed(name)),
  );
  if (names.length === 0) return nothing;
  return html`<div class="chips" part="filters" role="group" aria-label=${view.text(messages)("runsFilters")}>
    ${names.map((name) => filterChip(view, filters, name))}
  </div>`;
}

function filterChip(view: View, filters: RunFilters, name: RunFilterName): TemplateResult {
  const text = view.text(messages);
  const filter = describe(view, filters, name);
  const remove = async (): Promise<void> => {
    filters.remove(name);
    await view.host.updateComplete;
    const root = view.host.renderRoot;
    (root.querySelector<HTMLElement>(".chip button") ?? root.querySelector("select"))?.focus();
  };
  const removal = { label: text("runsRemoveFilter", { filter }), run: remove };
  return chip(filter, filters.isFixed(name) ? undefined : removal);
}

function describe(view: View, filters: RunFilters, name: RunFilterName): string {
  const text = view.text(messages);
  const given = filters.get(name);
  const value = filters.values[name];
  if (value === undefined) return `${name}=${given}`;
  if (name === "failed") return text(value ? "runsFailed" : "runsNotFailed");
  // The charts that lead here count in UTC, so their "Dec 27" may be the evening of the 26th.
  if (name === "since" || name === "until")
    return text(`runsBy.${name}`, { value: timeText(view, String(value), { withZone: true }) });
  return text(`runsBy.${name}`, { value: name === "blueprintVersion" ? given.slice(0, 8) : given });
}
