import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { ElementRef } from "./element-ref.ts";
import { glyph } from "./glyphs.ts";

export interface Action {
  label: string;
  run(): void;
  isDangerous?: boolean;
}

interface Opened {
  label: string;
  actions: Action[];
  /** Gets the focus back. */
  opener: HTMLElement | null;
  x: number;
  y: number;
}

const MARGIN = 8;

export const dots = glyph("M3 7.5v1m5-1v1m5-1v1");

/** The menu of a row, at the pointer or at the row's button. It needs `rows.css`. */
export class ActionMenu {
  readonly #view: View;
  readonly #element: ElementRef<HTMLElement>;
  #opened?: Opened;

  constructor(view: View) {
    this.#view = view;
    this.#element = new ElementRef(view);
  }

  /** For a `contextmenu` event of a row, or a click on the button in it. */
  open(event: MouseEvent, label: string, actions: Action[]): void {
    event.preventDefault();
    const target = event.currentTarget as HTMLElement;
    const opener = target.matches(".icon-only") ? target : target.querySelector<HTMLElement>(".icon-only");
    const box = opener?.getBoundingClientRect();
    const [x, y] = event.button === 2 || !box ? [event.clientX, event.clientY] : [box.left, box.bottom];
    this.#opened = { label, actions, opener, x, y };
    this.#view.update();
    queueMicrotask(() => this.#show());
  }

  render(): TemplateResult | typeof nothing {
    if (!this.#opened) return nothing;
    // An automatic popover would close as the right button comes up, where a system opens menus as it goes down.
    return html`<div
      id=${this.#element.id}
      popover="manual"
      class="actions"
      part="menu"
      role="menu"
      aria-label=${this.#opened.label}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @mousedown=${(event: Event) => event.preventDefault()}
      @focusout=${({ relatedTarget }: FocusEvent) => this.#element.value?.contains(relatedTarget as Node) || this.#hide()}
    >
      ${this.#opened.actions.map(
        (action) =>
          html`<button
            type="button"
            role="menuitem"
            class=${action.isDangerous ? "fault" : ""}
            @click=${() => {
              this.#leave();
              action.run();
            }}
          >
            ${action.label}
          </button>`,
      )}
    </div>`;
  }

  /** Styles set by script pass any policy. */
  #show(): void {
    const menu = this.#element.value;
    if (!menu?.isConnected || !this.#opened) return;
    const { x, y } = this.#opened;
    const { clientWidth } = document.documentElement;
    menu.togglePopover(true);
    menu.style.left = `${Math.max(MARGIN, Math.min(x, clientWidth - menu.offsetWidth - MARGIN))}px`;
    menu.style.top = `${Math.max(MARGIN, Math.min(y, innerHeight - menu.offsetHeight - MARGIN))}px`;
    menu.querySelector("button")?.focus();
  }

  #onKey(event: KeyboardEvent): void {
    const items = [...(this.#element.value?.querySelectorAll("button") ?? [])];
    const at = items.indexOf(event.target as HTMLButtonElement);
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) items.at(next)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") this.#leave();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #leave(): void {
    this.#opened?.opener?.focus();
    this.#hide();
  }

  #hide(): void {
    this.#opened = undefined;
    this.#view.update();
  }
}
