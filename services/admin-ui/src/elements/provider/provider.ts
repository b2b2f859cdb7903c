import { ContextProvider } from "@lit/context";
import { css, html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { settingsContext } from "../../base/settings.ts";

/**
 * Gives its endpoint, token and locale to the Reins elements inside it that set none of their own.
 *
 * @element reins-provider
 * @slot - Any content.
 */
export class ReinsProvider extends LitElement {
  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }
  `;

  /** The GraphQL URL. By default, that of the server which the script came from. */
  @property() endpoint?: string;
  /** The bearer token. */
  @property() token?: string;
  /** The interface's language, such as `de-CH`. By default, the page's. */
  @property() locale?: string;

  readonly #provider = new ContextProvider(this, { context: settingsContext });

  protected override willUpdate(): void {
    this.#provider.setValue({ endpoint: this.endpoint, token: this.token, locale: this.locale });
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}
