import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { languageOf, translator } from "../../i18n/translate.ts";
import { notice } from "../../ui/notice.ts";
import logo from "../logo.svg";
import { parseRoute, takeTokenFromAddress } from "../routes.ts";
import { consoleStyles } from "../styles.ts";
import styles from "./app.css?inline";
import { messages } from "./messages.ts";
import { remember, remembered } from "./storage.ts";
import { applyTheme } from "./theme.ts";

/** Holds the token and the route, and shows either the sign-in form or the console. */
export class ConsoleApp extends LitElement {
  static override styles = consoleStyles(styles);

  @state() private token = remembered("token");
  /** Why the last token stopped working. */
  @state() private refusal?: string;
  @state() private route = parseRoute("");

  readonly #language = languageOf(navigator.language);

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.lang = this.#language;
    addEventListener("hashchange", this.#followAddress);
    addEventListener("storage", this.#followOtherTab);
    this.#followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followAddress);
    removeEventListener("storage", this.#followOtherTab);
  }

  protected override render(): TemplateResult {
    if (!this.token) return html`<div class="root">${this.#signInForm()}</div>`;
    // Keyed, so that nothing which one token opened stays on screen for the next.
    return html`${keyed(this.token, this.#console())}`;
  }

  #console(): TemplateResult {
    return html`<reins-provider
      .token=${this.token}
      .locale=${this.#language}
      @reins-error=${this.#signOutIfRefused}
    >
      <console-shell .route=${this.route} @sign-out=${() => this.#useToken(undefined)}></console-shell>
    </reins-provider>`;
  }

  protected override updated(): void {
    if (this.token) return;
    document.title = "Reins";
    this.renderRoot.querySelector("input")?.focus();
  }

  #signInForm(): TemplateResult {
    const text = translator(messages, () => this.#language);
    return html`<main class="sign-in">
      <form class="panel" @submit=${this.#signIn}>
        <img src=${logo} alt="" width="36" height="36" />
        <div>
          <h1 class="page-title">${text("signInTitle")}</h1>
          <p class="hint">${text("signInHint")}</p>
        </div>
        ${this.refusal ? notice("error", this.refusal) : nothing}
        <label class="label">
          ${text("token")}
          <input class="control" type="password" name="token" autocomplete="current-password" required />
        </label>
        <button class="button primary">${text("signIn")}</button>
      </form>
    </main>`;
  }

  #signIn(event: SubmitEvent): void {
    event.preventDefault();
    this.#useToken((event.target as HTMLFormElement).querySelector("input")?.value.trim());
  }

  #signOutIfRefused(event: HTMLElementEventMap["reins-error"]): void {
    if (event.detail.code !== "UNAUTHENTICATED") return;
    this.#useToken(undefined);
    this.refusal = event.detail.message;
  }

  #useToken(token: string | undefined): void {
    remember("token", token);
    this.token = token;
    this.refusal = undefined;
  }

  readonly #followAddress = (): void => {
    const token = takeTokenFromAddress();
    if (token) this.#useToken(token);
    this.route = parseRoute(location.hash);
  };

  readonly #followOtherTab = (): void => {
    this.token = remembered("token");
    applyTheme();
    this.renderRoot.querySelector<LitElement>("console-shell")?.requestUpdate();
  };
}
