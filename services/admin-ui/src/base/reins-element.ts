import { ContextConsumer } from "@lit/context";
import { html, LitElement, unsafeCSS, type CSSResultGroup, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { defaultEndpoint } from "../client/default-endpoint.ts";
import { Store } from "../client/store.ts";
import { languageOf } from "../i18n/translate.ts";
import controls from "../ui/controls.css?inline";
import panel from "../ui/panel.css?inline";
import theme from "../ui/theme.css?inline";
import { keepTypingInside } from "./keep-typing-inside.ts";
import { settingsContext } from "./settings.ts";
import { View } from "./view.ts";

export const baseStyles: CSSResultGroup = [theme, controls, panel].map((sheet) => unsafeCSS(sheet));

/** What every element that talks to a server has in common. */
export abstract class ReinsElement extends LitElement {
  static override styles = baseStyles;

  /** The GraphQL URL. By default, that of the server which the script came from. */
  @property() endpoint?: string;
  /** The bearer token. */
  @property() token?: string;
  /** The interface's language, such as `de-CH`. By default, the page's. */
  @property() locale?: string;
  /** Shows the settings without letting anyone change them. */
  @property({ type: Boolean }) readonly = false;

  protected readonly view = new View(this);
  readonly #provided = new ContextConsumer(this, { context: settingsContext, subscribe: true });

  protected abstract renderContent(): unknown;

  override connectedCallback(): void {
    super.connectedCallback();
    // Removal let go of every subscription, and rendering takes them up again.
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepTypingInside(root);
    return root;
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(): void {
    const provided = this.#provided.value;
    const token = (this.token || provided?.token)?.trim();
    const address = this.endpoint || provided?.endpoint || defaultEndpoint;
    const endpoint = URL.canParse(address, document.baseURI)
      ? new URL(address, document.baseURI).href
      : address;
    this.view.store = token ? Store.for({ endpoint, token }) : undefined;
    this.view.language = languageOf(
      this.locale || provided?.locale || this.closest("[lang]")?.getAttribute("lang"),
    );
    this.view.readonly = this.readonly;
  }

  protected override render(): TemplateResult {
    return html`<div class="root" lang=${this.view.language}>${this.renderContent()}</div>`;
  }
}
