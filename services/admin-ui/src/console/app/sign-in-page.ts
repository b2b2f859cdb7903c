import { html, LitElement, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { hasLeftDrafts, leftDraftListeners } from "../../editing/open-draft.ts";
import { messages as sharedMessages } from "../../i18n/messages.ts";
import { translator } from "../../i18n/translate.ts";
import { errorText } from "../../ui/field-errors/field-errors.ts";
import { notice } from "../../ui/notice.ts";
import logo from "../logo.svg";
import { consoleStyles } from "../styles.ts";
import { messages } from "./messages.ts";
import { beginSignIn, consoleUrl, findSignInUrl, type SignInProblem } from "./sign-in-flow.ts";
import styles from "./sign-in-page.css?inline";

const RETRY_MS = 3000;

/** Offers the server's provider if it has one, and takes a pasted token, which it reports as `token-pasted`. */
export class SignInPage extends LitElement {
  static override styles = consoleStyles(styles);

  @property({ attribute: false }) language = "en";
  @property({ attribute: false }) problem: SignInProblem | undefined;
  /** Null where there is no provider, and undefined until the server has been asked. */
  @state() private signInUrl?: string | null;
  @state() private isTokenMissing = false;

  readonly #text = translator({ ...sharedMessages, ...messages }, () => this.language);
  readonly #update = (): void => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    leftDraftListeners.add(this.#update);
    document.title = "Reins";
    void this.#findProvider();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    leftDraftListeners.delete(this.#update);
  }

  /** Goes on asking a server that is away, which would otherwise seem to have no provider. */
  async #findProvider(): Promise<void> {
    const url = await findSignInUrl();
    if (url === undefined) setTimeout(() => this.isConnected && void this.#findProvider(), RETRY_MS);
    this.signInUrl = url ?? null;
  }

  protected override updated(changed: Map<string, unknown>): void {
    if (!changed.has("signInUrl")) return;
    // Whoever has mistyped a token goes on with it.
    const isPasting = !this.signInUrl || this.problem?.message === "tokenRefused";
    this.renderRoot.querySelector("details")?.toggleAttribute("open", isPasting);
    this.renderRoot.querySelector<HTMLElement>(isPasting ? "input" : ".primary")?.focus();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { signInUrl, problem } = this;
    if (signInUrl === undefined) return nothing;
    const text = this.#text;
    const detail = problem?.detail ? html`<p class="detail" lang="en">${problem.detail}</p>` : nothing;
    const tone = problem?.message === "signInOver" ? "warning" : "error";
    return html`<div class="root">
      <main class="sign-in">
        <div class="panel">
          <img src=${logo} alt="" width="36" height="36" />
          <div>
            <h1 class="page-title">${text("signInTitle")}</h1>
            <p class="hint">${text(signInUrl ? "providerHint" : "signInHint")}</p>
          </div>
          ${problem ? notice(tone, html`${text(problem.message)}${detail}`) : nothing}
          ${hasLeftDrafts() ? notice("warning", text("draftsKept")) : nothing}
          ${signInUrl ? this.#bothWays(signInUrl) : this.#tokenForm()}
        </div>
      </main>
    </div>`;
  }

  #bothWays(signInUrl: string): TemplateResult {
    const text = this.#text;
    // A sign-in returns only to the server's public address, and this may be another.
    const provider =
      signInUrl === consoleUrl()
        ? html`<button class="button primary" @click=${this.#goToProvider}>${text("signIn")}</button>`
        : html`<a class="button primary" href=${signInUrl + location.hash}>
            ${text("signInAt", { address: signInUrl.replace(/^.*?\/\/|\/$/g, "") })}
          </a>`;
    return html`${provider}
      <details>
        <summary class="hint">${text("pasteInstead")}</summary>
        ${this.#tokenForm()}
      </details>`;
  }

  #tokenForm(): TemplateResult {
    const text = this.#text;
    return html`<form novalidate @submit=${this.#useToken} @input=${this.#clearErrors}>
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
      <button class="button ${this.signInUrl ? "" : "primary"}">
        ${text(this.signInUrl ? "useToken" : "signIn")}
      </button>
    </form>`;
  }

  #goToProvider(): void {
    // The provider would send the account that has no role straight back.
    const asAnother = this.problem?.message === "noRole";
    // Leaving would lose the drafts. This tab gets the token from the new one, through their storage.
    beginSignIn({ inNewTab: hasLeftDrafts(), asAnother }).catch(
      () => (this.problem = { message: "storageDenied" }),
    );
  }

  #useToken(event: SubmitEvent): void {
    event.preventDefault();
    const token = (event.target as HTMLFormElement).querySelector("input")?.value.trim();
    this.#clearErrors();
    if (token) this.dispatchEvent(new CustomEvent("token-pasted", { detail: token }));
    else this.isTokenMissing = true;
  }

  #clearErrors(): void {
    this.problem = undefined;
    this.isTokenMissing = false;
  }
}
