import type { View } from "../base/view.ts";

let lastId = 0;

/** Finds the element that a template gave this `id`. Lit's `ref` does the same in ten times the bytes. */
export class ElementRef<Found extends HTMLElement> {
  readonly id = `ref-${++lastId}`;
  readonly #view: View;

  constructor(view: View) {
    this.#view = view;
  }

  get value(): Found | null {
    return this.#view.host.renderRoot.querySelector(`#${this.id}`);
  }
}
