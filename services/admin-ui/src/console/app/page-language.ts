import type { ReactiveController, ReactiveControllerHost } from "lit";
import { languageOf } from "../../i18n/translate.ts";

/** The language of `<html lang>`, which is the browser's until something else sets it. */
export class PageLanguage implements ReactiveController {
  readonly #observer: MutationObserver;

  constructor(host: ReactiveControllerHost) {
    this.#observer = new MutationObserver(() => host.requestUpdate());
    host.addController(this);
  }

  get value(): string {
    return languageOf(document.documentElement.lang);
  }

  hostConnected(): void {
    followBrowser();
    addEventListener("languagechange", followBrowser);
    this.#observer.observe(document.documentElement, { attributeFilter: ["lang"] });
  }

  hostDisconnected(): void {
    removeEventListener("languagechange", followBrowser);
    this.#observer.disconnect();
  }
}

function followBrowser(): void {
  document.documentElement.lang = languageOf(navigator.language);
}
