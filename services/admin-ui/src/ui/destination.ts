import { html, nothing, type TemplateResult } from "lit";

/** Where a click leads: to an address if the host gave one, and otherwise to an event. */
export interface Destination {
  href?: string;
  announce(): void;
}

export function linkTo(
  destination: Destination,
  content: unknown,
  {
    label,
    isTabStop = true,
    className = "go",
  }: { label?: string; isTabStop?: boolean; className?: string } = {},
): TemplateResult {
  const tabIndex = isTabStop ? 0 : -1;
  return destination.href
    ? html`<a class=${className} href=${destination.href} aria-label=${label ?? nothing} tabindex=${tabIndex}
        >${content}</a
      >`
    : html`<button
        type="button"
        class=${className}
        aria-label=${label ?? nothing}
        tabindex=${tabIndex}
        @click=${() => destination.announce()}
      >
        ${content}
      </button>`;
}
