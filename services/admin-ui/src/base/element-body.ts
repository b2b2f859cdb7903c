import type { Body } from "./lazy-element.ts";
import type { View } from "./view.ts";

/** What an element that talks to a server shows. */
export abstract class ElementBody<Host> implements Body {
  readonly styles: string[] = [];

  constructor(
    protected readonly host: Host,
    protected readonly view: View,
  ) {}

  abstract render(): unknown;
}
