import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { defaultEndpoint } from "../../client/default-endpoint.ts";
import { identify } from "../../client/identity.ts";
import { ReinsError } from "../../client/request.ts";
import { messages as sharedMessages } from "../../i18n/messages.ts";
import { translator } from "../../i18n/translate.ts";
import { withoutErasedSubject } from "../erasures/erased-subjects.ts";
import { HOME, parseRoute, tokenIn } from "../routes.ts";
import type { ConsoleShell } from "../shell/shell.ts";
import { consoleStyles } from "../styles.ts";
import { AddressFilters } from "./address-filters.ts";
import { messages } from "./messages.ts";
import { PageLanguage } from "./page-language.ts";
import { finishSignIn, isReturnFromProvider, revokeSignIn, type SignInProblem } from "./sign-in-flow.ts";
import { remember, remembered } from "./storage.ts";
import { applyTheme } from "./theme.ts";

/** The browser's clock may be behind the server's, which decides when a sign-in is over. */
const CLOCK_SLACK_MS = 5 * 60_000;

/** Holds the token and the route, and shows either the sign-in page or the console. */
export class ConsoleApp extends LitElement {
  static override styles = consoleStyles();

  @state() private token = remembered("token");
  @state() private problem?: SignInProblem;
  /** True while the code that came back from the provider is being traded for a token. */
  @state() private isFinishing = false;
  @state() private route = parseRoute("");

  readonly #language = new PageLanguage(this);
  readonly #text = translator({ ...sharedMessages, ...messages }, () => this.#language.value);
  readonly #filters = new AddressFilters(this);

  get #shell(): ConsoleShell | null {
    return this.renderRoot.querySelector("console-shell");
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#followAddress);
    addEventListener("storage", this.#followOtherTab);
    this.#followAddress();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#followAddress);
    removeEventListener("storage", this.#followOtherTab);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.isFinishing) return nothing;
    if (!this.token) return this.#signInPage();
    // Keyed, so that nothing which one token opened stays on screen for the next.
    return html`${keyed(this.token, this.#console())}`;
  }

  #console(): TemplateResult {
    return html`<reins-provider
      .token=${this.token}
      .locale=${this.#language.value}
      proposal-href="#/proposals/{number}"
      @reins-error=${this.#signOutIfRefused}
    >
      <console-shell .route=${this.route} @sign-out=${this.#signOut}></console-shell>
    </reins-provider>`;
  }

  #signInPage(): TemplateResult {
    return html`<console-sign-in
      .language=${this.#language.value}
      .problem=${this.problem}
      @token-pasted=${({ detail }: CustomEvent<string>) => this.#useToken(detail)}
    ></console-sign-in>`;
  }

  /** A pasted token may be shared, so it is only forgotten. */
  async #signOut(): Promise<void> {
    const signIn = remembered("signInExpiry") && this.token;
    this.#useToken(undefined);
    if (signIn && !(await revokeSignIn(signIn))) this.problem = { message: "notRevoked" };
  }

  #signOutIfRefused({ detail }: HTMLElementEventMap["reins-error"]): void {
    if (detail.message === this.#text("provisionerToken")) {
      this.#useToken(undefined);
      this.problem = { message: "provisionerToken" };
    }
    if (detail.code !== "UNAUTHENTICATED") return;
    // A tab that was asleep mustn't remove the token with which another has signed in since.
    if (remembered("token") !== this.token) return this.#followOtherTab();
    const expiry = remembered("signInExpiry");
    this.#useToken(undefined);
    if (expiry && Date.now() > Date.parse(expiry) - CLOCK_SLACK_MS) this.problem = { message: "signInOver" };
    else if (expiry || detail.message === this.#text("accessEnded"))
      this.problem = { message: "accessEnded" };
    else this.problem = { message: "tokenRefused" };
  }

  /** Only a token from a sign-in has a `signInExpiry`. */
  #useToken(token: string | undefined, signInExpiry?: string): void {
    remember("signInExpiry", signInExpiry);
    remember("token", token);
    this.token = token;
    this.problem = undefined;
  }

  /** A sign-in that this browser no longer holds couldn't be signed out of. */
  #replaceToken(token: string, signInExpiry?: string): void {
    const earlier = remembered("signInExpiry") && remembered("token");
    if (earlier === token) return;
    this.#useToken(token, signInExpiry);
    if (earlier) void revokeSignIn(earlier);
  }

  async #finishSignIn(): Promise<void> {
    this.isFinishing = true;
    const outcome = await finishSignIn();
    if ("token" in outcome) this.#replaceToken(outcome.token, outcome.expiresAt);
    else this.problem = outcome;
    this.isFinishing = false;
    this.#followAddress();
  }

  readonly #followAddress = (): void => {
    if (isReturnFromProvider(location.hash)) return void this.#finishSignIn();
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
    this.#replaceToken(token);
    this.#followAddress();
  }

  readonly #followOtherTab = (): void => {
    this.token = remembered("token");
    if (this.token) this.problem = undefined;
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
