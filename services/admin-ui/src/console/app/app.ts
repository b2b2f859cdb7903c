import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { identify } from "../../client/identity.ts";
import { ReinsError } from "../../client/request.ts";
import { hasLeftDrafts, leftDraftListeners } from "../../editing/open-draft.ts";
import { messages as sharedMessages } from "../../i18n/messages.ts";
import { translator } from "../../i18n/translate.ts";
import { errorText } from "../../ui/field-errors/field-errors.ts";
import { notice } from "../../ui/notice.ts";
import { withoutErasedSubject } from "../erasures/erased-subjects.ts";
import logo from "../logo.svg";
import { HOME, parseRoute, tokenIn } from "../routes.ts";
import type { ConsoleShell } from "../shell/shell.ts";
import { consoleStyles } from "../styles.ts";
import { AddressFilters } from "./address-filters.ts";
import styles from "./app.css?inline";
import { messages } from "./messages.ts";
import { PageLanguage } from "./page-language.ts";
import { remember, remembered } from "./storage.ts";
import { applyTheme } from "./theme.ts";

/** Holds the token and the route, and shows either the sign-in form or the console. */
export class ConsoleApp extends LitElement {
  static override styles = consoleStyles(styles);

  @state() private token = remembered("token");
  /** Why the last token stopped working. */
  @state() private refusal?: "accessEnded" | "tokenRefused" | "provisionerToken";
  @state() private isTokenMissing = false;
  @state() private route = parseRoute("");

  readonly #language = new PageLanguage(this);
  readonly #text = translator({ ...sharedMessages, ...messages }, () => this.#language.value);
  readonly #filters = new AddressFilters(this);
  readonly #update = (): void => this.requestUpdate();

  get #shell(): ConsoleShell | null {
    return this.renderRoot.querySelector("console-shell");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#followAddress);
    addEventListener("storage", this.#followOtherTab);
    leftDraftListeners.add(this.#update);
    this.#followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followAddress);
    removeEventListener("storage", this.#followOtherTab);
    leftDraftListeners.delete(this.#update);
  }

  protected override render(): TemplateResult {
    if (!this.token) return html`<div class="root">${this.#signInForm()}</div>`;
    // Keyed, so that nothing which one token opened stays on screen for the next.
    return html`${keyed(this.token, this.#console())}`;
  }

  #console(): TemplateResult {
    return html`<reins-provider
      .token=${this.token}
      .locale=${this.#language.value}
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
    const text = this.#text;
    return html`<main class="sign-in">
      <form class="panel" novalidate @submit=${this.#signIn} @input=${this.#clearErrors}>
        <img src=${logo} alt="" width="36" height="36" />
        <div>
          <h1 class="page-title">${text("signInTitle")}</h1>
          <p class="hint">${text("signInHint")}</p>
        </div>
        ${this.refusal ? notice("error", text(this.refusal)) : nothing}
        ${hasLeftDrafts() ? notice("warning", text("draftsKept")) : nothing}
        <div>
          <label class="label">
            ${text("token")}
            <input
              class="control"
              type="password"
              name="token"
              autocomplete="current-password"
              required
              aria-invalid=${this.isTokenMissing}
              aria-describedby=${this.isTokenMissing ? "token-fault" : nothing}
            />
          </label>
          ${errorText("token", this.isTokenMissing ? text("tokenMissing") : undefined)}
        </div>
        <button class="button primary">${text("signIn")}</button>
      </form>
    </main>`;
  }

  #signIn(event: SubmitEvent): void {
    event.preventDefault();
    this.#useToken((event.target as HTMLFormElement).querySelector("input")?.value.trim());
    this.isTokenMissing = !this.token;
  }

  #clearErrors(): void {
    this.refusal = undefined;
    this.isTokenMissing = false;
  }

  #signOutIfRefused(event: HTMLElementEventMap["reins-error"]): void {
    if (event.detail.message === this.#text("provisionerToken")) {
      this.#useToken(undefined);
      this.refusal = "provisionerToken";
    }
    if (event.detail.code !== "UNAUTHENTICATED") return;
    this.#useToken(undefined);
    this.refusal = event.detail.message === this.#text("accessEnded") ? "accessEnded" : "tokenRefused";
  }

  #useToken(token: string | undefined): void {
    remember("token", token);
    this.token = token;
    this.#clearErrors();
  }

  readonly #followAddress = (): void => {
    const token = tokenIn(location.hash);
    if (token) return void this.#followLink(token);
    const hash = withoutErasedSubject(location.hash);
    if (hash !== location.hash) history.replaceState(null, "", hash);
    this.route = parseRoute(location.hash);
    this.#filters.follow(location.hash || HOME);
  };

  /** A link replaces a session only with a token that works. Either way, the token leaves the browser's history. */
  async #followLink(token: string): Promise<void> {
    const link = location.hash;
    const failure = this.token && this.token !== token ? await failureOf(token) : undefined;
    if (location.hash !== link) return;
    history.replaceState(null, "", failure ? this.#filters.hash : HOME);
    if (failure?.code === "FORBIDDEN") return this.#shell?.showFailure(() => this.#text("provisionerToken"));
    if (failure) {
      const message = ReinsError.isRefusedToken(failure) ? "linkRefused" : "linkUnchecked";
      return this.#shell?.showFailure(() => this.#text(message));
    }
    this.#useToken(token);
    this.#followAddress();
  }

  readonly #followOtherTab = (): void => {
    this.token = remembered("token");
    applyTheme();
    this.#shell?.requestUpdate();
  };
}

function failureOf(token: string): Promise<ReinsError | undefined> {
  return identify(defaultEndpoint, token).then(
    () => undefined,
    (cause) => ReinsError.from(cause),
  );
}
