import { ContextProvider } from "@lit/context";
import { html, LitElement, unsafeCSS, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { providerContext } from "../../base/provider-settings.ts";
import { RenewingToken, type GetToken } from "../../client/renewing-token.ts";

/**
 * Gives its endpoint, token and locale to the Reins elements inside it that set none of their own.
 *
 * @element reins-provider
 * @slot - Any content.
 */
export class ReinsProvider extends LitElement {
  static override styles = unsafeCSS(":host(:not([hidden])) { display: contents }");

  /** The GraphQL URL. By default, that of the server which the script came from. */
  @property() endpoint?: string;
  /** The bearer token. With `getToken` it is the first one, and may be left out. */
  @property() token?: string;
  /**
   * Gives a new token, or a promise of one: shortly before the last expires, and when it is refused. `null` ends
   * the person's access. After an error it is asked again.
   */
  @property({ attribute: false }) getToken?: GetToken;
  /** The interface's language, such as `de-CH`. By default, the page's. */
  @property() locale?: string;
  /** The address of your page for one proposal, with `{number}` in it. Where the elements name a proposal, they link there. */
  @property({ attribute: "proposal-href" }) proposalHref?: string;

  readonly #provider = new ContextProvider(this, { context: providerContext });
  #renewing?: RenewingToken;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { endpoint, locale, proposalHref } = this;
    const token = this.token?.trim() ?? "";
    // A new function alone changes nothing, as a host's every render may pass one.
    if (changed.has("token") || !this.getToken) this.#renewing = undefined;
    if (this.getToken) this.#renewing ??= new RenewingToken(token, () => this.getToken?.());
    this.#provider.setValue({ endpoint, locale, proposalHref, token: this.#renewing ?? token });
  }

  protected override render(): TemplateResult {
    return html`<slot></slot>`;
  }
}
