import { ContextConsumer } from "@lit/context";
import { html, LitElement, unsafeCSS, type CSSResultGroup, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { messageListeners } from "../i18n/added-messages.ts";
import { pendingTranslations } from "../i18n/languages.ts";
import { messages } from "../i18n/messages.ts";
import { languageOf, translator } from "../i18n/translate.ts";
import controls from "../ui/controls.css?inline";
import { notice } from "../ui/notice.ts";
import panel from "../ui/panel.css?inline";
import theme from "../ui/theme.css?inline";
import { emit } from "./events.ts";
import { keepTypingInside } from "./keep-typing-inside.ts";
import { providerContext, type ProviderSettings } from "./provider-settings.ts";

export interface Body {
  /** CSS texts, which come after the base styles. */
  readonly styles: string[];
  render(): unknown;
}

export const baseStyles: CSSResultGroup = [theme, controls, panel].map((sheet) => unsafeCSS(sheet));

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
  #loading?: Promise<void>;
  #body?: Body;

  protected abstract loadBody(): Promise<Body>;

  protected get provided(): ProviderSettings | undefined {
    return this.#provided.value;
  }

  protected get language(): string {
    return languageOf(this.locale || this.provided?.locale || this.closest("[lang]")?.getAttribute("lang"));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    messageListeners.add(this.#update);
    this.#loading ??= this.#load();
    // Removal let go of every subscription, and rendering takes them up again.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    messageListeners.delete(this.#update);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    keepTypingInside(root);
    return root;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await this.#loading;
    await pendingTranslations(this.language);
    return super.getUpdateComplete();
  }

  protected override shouldUpdate(): boolean {
    if (!this.isConnected) return false;
    // Rendering now would show English for a moment.
    const pending = pendingTranslations(this.language);
    void pending?.then(this.#update);
    return !pending;
  }

  protected override render(): TemplateResult {
    return html`<div class="root" lang=${this.language}>${this.#body?.render()}</div>`;
  }

  async #load(): Promise<void> {
    this.#body = await this.loadBody().catch((cause: unknown) => this.#failedBody(cause));
    this.shadowRoot?.adoptedStyleSheets.push(...this.#body.styles.map(sheetOf));
    this.requestUpdate();
  }

  /** A browser remembers a failed import, so only a reload can help. */
  #failedBody(cause: unknown): Body {
    const t = translator(messages, () => this.language);
    emit(this, "reins-error", { code: "UNREACHABLE", message: String(cause) });
    return { styles: [], render: () => notice("error", t("scriptFailed")) };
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
