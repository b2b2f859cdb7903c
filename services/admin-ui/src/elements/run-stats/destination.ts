import { html, nothing, type TemplateResult } from "lit";
import { emit, type RunSelection } from "../../base/events.ts";
import type { ReinsRunStats } from "./run-stats.ts";

/** Where a click leads: to an address if the host gave one, and otherwise to an event. */
export interface Destination {
  href?: string;
  announce(): void;
}

export function toRuns(host: ReinsRunStats, selection: RunSelection): Destination {
  return { href: host.links?.runs?.(selection), announce: () => emit(host, "reins-open-runs", selection) };
}

export function toCommit(host: ReinsRunStats, revision: number): Destination {
  return {
    href: host.links?.commit?.(revision),
    announce: () => emit(host, "reins-open-commit", { revision }),
  };
}

export function linkTo(
  destination: Destination,
  content: unknown,
  { label, isTabStop = true }: { label?: string; isTabStop?: boolean } = {},
): TemplateResult {
  const tabIndex = isTabStop ? 0 : -1;
  return destination.href
    ? html`<a class="go" href=${destination.href} aria-label=${label ?? nothing} tabindex=${tabIndex}
        >${content}</a
      >`
    : html`<button
        type="button"
        class="go"
        aria-label=${label ?? nothing}
        tabindex=${tabIndex}
        @click=${() => destination.announce()}
      >
        ${content}
      </button>`;
}
