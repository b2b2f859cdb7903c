import type { LitElement, ReactiveController } from "lit";

const INPUTS = "input:enabled, select:enabled, textarea:enabled, .icon-button";

/** Keeps the keyboard's focus through a render, or moves it where a widget asked. */
export class Focus implements ReactiveController {
  isRendering = false;
  readonly #host: LitElement;
  #before?: Element | null;
  #wanted?: string;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  moveTo(id: string): void {
    this.#wanted = id;
    this.#host.requestUpdate();
  }

  /** The control with this id, or the first one in the element that has it. */
  find(id: string): HTMLElement | undefined {
    const element = this.#host.shadowRoot?.getElementById(id);
    if (!element || element.matches(`${INPUTS}, button`)) return element ?? undefined;
    return element.querySelector<HTMLElement>(INPUTS) ?? element.querySelector("button") ?? undefined;
  }

  hostUpdate(): void {
    this.isRendering = true;
    this.#before = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const [before, wanted] = [this.#before, this.#wanted];
    this.#wanted = undefined;
    // Moving a row takes the focus from whatever is in it. A box keeps its caret meanwhile.
    if (before instanceof HTMLElement && before !== this.#host.shadowRoot?.activeElement) before.focus();
    this.isRendering = false;
    if (wanted) this.find(wanted)?.focus();
  }
}
