import { ContextConsumer } from "@lit/context";
import { html, LitElement, nothing, unsafeCSS, type CSSResultGroup, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { messageListeners } from "../i18n/added-messages.ts";
import { translationsInto } from "../i18n/languages.ts";
import { messages } from "../i18n/messages.ts";
import { langAround, observeLang, withHosts } from "../i18n/page-language.ts";
import { languageOf, regionalLanguageOf, translator } from "../i18n/translate.ts";
import controls from "../ui/controls.css?inline";
import { downloadFailed } from "../ui/download-failed.ts";
import panel from "../ui/panel.css?inline";
import theme from "../ui/theme.css?inline";
import { Download } from "./download.ts";
import { emit } from "./events.ts";
import { extrasOf } from "./extras.ts";
import { keepTypingInside } from "./keep-typing-inside.ts";
import { providerContext, type ProviderSettings } from "./provider-settings.ts";

export interface Body {
  /** CSS texts, which come after the base styles. */
  readonly styles: string[];
  render(): unknown;
}

const failureStyle = ".failed-download > * { margin-bottom: 8px; border-radius: var(--radius) }";

export const baseStyles: CSSResultGroup = [theme, controls, panel, failureStyle].map((sheet) =>
  unsafeCSS(sheet),
);

const sheets = new Map<string, CSSStyleSheet>();

/**
 * An element whose properties and methods are there at once, and whose body is downloaded when it first
 * enters a page. So every tag works from one script, and a page pays only for those that it uses.
 *
 * @csspart panel - The frame around the element.
 * @csspart header - The top of a panel.
 * @csspart title - The title in a header.
 * @csspart field - A label with its control.
 * @csspart control - A menu, a text box or a search box.
 * @csspart button - A button, such as "Try again" or "Next".
 * @csspart status - "Saving…" and "Saved".
 * @csspart notice - An error or a warning.
 * @cssprop --reins-accent - The colour of switches, focus rings and highlights.
 * @cssprop --reins-text - The colour of text.
 * @cssprop --reins-muted - The colour of hints.
 * @cssprop --reins-surface - The background colour.
 * @cssprop --reins-border - The colour of lines.
 * @cssprop --reins-danger - The colour of errors.
 * @cssprop --reins-font - The font family.
 * @cssprop --reins-font-mono - The font family of prompts and code.
 * @cssprop [--reins-font-size=14px] - The size that all text is relative to.
 * @cssprop [--reins-radius=10px] - The radius of corners.
 */
export abstract class LazyElement extends LitElement {
  static override styles = baseStyles;

  /** The interface's language, such as `de-CH`. By default, the page's. */
  @property() locale?: string;
  /** Shows the settings without letting anyone change them, as a token that can't write does by itself. */
  @property({ type: Boolean }) readonly = false;

  readonly #provided = new ContextConsumer(this, { context: providerContext, subscribe: true });
  readonly #update = (): void => this.requestUpdate();
  readonly #langObserver = new MutationObserver(() => {
    if (this.wantedLocale !== this.#shownLocale) this.requestUpdate();
  });
  readonly #body = new Download(() => this.#load());
  #shownLocale?: string;

  protected abstract loadBody(): Promise<Body>;

  protected renderOverlay?(): unknown;

  protected get provided(): ProviderSettings | undefined {
    return this.#provided.value;
  }

  /** The locale that the page asks for, as it wrote it. An element inside another speaks as that one does. */
  protected get wantedLocale(): string | undefined {
    if (this.locale) return this.locale;
    const [, outer] = withHosts(this);
    return outer instanceof LazyElement ? outer.wantedLocale : this.provided?.locale || langAround(this);
  }

  /** The language of the messages. */
  protected get language(): string {
    return languageOf(this.wantedLocale);
  }

  /** The language with the page's region, for dates and numbers. */
  protected get regionalLanguage(): string {
    return regionalLanguageOf(this.wantedLocale);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    messageListeners.add(this.#update);
    observeLang(this, this.#langObserver);
    this.#body.need(this.#update);
    // Removal let go of every subscription, and rendering takes them up again.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    messageListeners.delete(this.#update);
    this.#langObserver.disconnect();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepTypingInside(root);
    return root;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#body.attempt;
    for (const { attempt } of this.#awaitedTranslations()) await attempt;
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    // Rendering without the translations would show English for a moment.
    return this.isConnected && this.#awaitedTranslations().length === 0;
  }

  protected override render(): TemplateResult {
    this.#shownLocale = this.wantedLocale;
    const content = this.#body.need(this.#update)?.render();
    const failed = [this.#body, ...translationsInto(this.language), ...extrasOf(this)].filter(
      (download) => download.failure && !download.need(this.#update),
    );
    const t = translator(messages, () => this.language);
    const failure =
      failed.length > 0 ? html`<div class="failed-download">${downloadFailed(t)}</div>` : nothing;
    return html`<div class="root" lang=${this.regionalLanguage}>
      ${failure}${content}${this.renderOverlay?.()}
    </div>`;
  }

  /** Starts the translations that are missing. One that has failed isn't waited for: English is better than nothing. */
  #awaitedTranslations(): Download<unknown>[] {
    return translationsInto(this.language).filter(
      (download) => !download.need(this.#update) && !download.failure,
    );
  }

  async #load(): Promise<Body> {
    try {
      const body = await this.loadBody();
      this.shadowRoot?.adoptedStyleSheets.push(...body.styles.map(sheetOf));
      return body;
    } catch (cause) {
      if (!this.#body.failure) emit(this, "reins-error", { code: "UNREACHABLE", message: String(cause) });
      throw cause;
    }
  }
}

export function sheetOf(text: string): CSSStyleSheet {
  const known = sheets.get(text);
  if (known) return known;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  sheets.set(text, sheet);
  return sheet;
}
