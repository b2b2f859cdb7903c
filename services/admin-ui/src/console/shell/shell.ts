import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import { glyph } from "../../ui/glyphs.ts";
import { Pager } from "../../ui/pager.ts";
import logo from "../logo.svg";
import { consoleText } from "../messages.ts";
import { AddForm } from "../pages/add-form.ts";
import { pageFor } from "../pages/page-for.ts";
import type { Page, PageContext } from "../pages/page.ts";
import pageStyles from "../pages/pages.css?inline";
import { href, hrefOf, type Route } from "../routes.ts";
import { consoleStyles } from "../styles.ts";
import styles from "./shell.css?inline";
import { sidebarLinks } from "./sidebar.ts";

const door = glyph("M6.5 2.5h-3v11h3M10.5 5l3 3-3 3M13 8H6.5");

/** The signed-in console: the navigation, and the page that the route names. */
export class ConsoleShell extends ReinsElement {
  static override styles = consoleStyles(styles, pageStyles);

  @property({ attribute: false }) route: Route = { page: "home" };
  /** On a narrow screen the navigation is folded away. */
  @state() private menuOpen = false;

  readonly #pager = new Pager(this.view);
  #addForm = new AddForm(this.view);

  protected override update(changed: PropertyValues): void {
    if (changed.has("route")) {
      this.#pager.reset();
      this.#addForm = new AddForm(this.view);
      this.menuOpen = false;
    }
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    const heading = this.renderRoot.querySelector("h1");
    if (heading) document.title = `${heading.textContent} · Reins`;
    if (!changed.get("route")) return;
    // As after a page load, a screen reader and the Tab key go on from the top.
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  protected override loadBody(): Promise<Body> {
    return Promise.resolve({ styles: [], render: () => this.#content() });
  }

  #content(): TemplateResult {
    const { view, route } = this;
    const text = consoleText(view.language);
    const context: PageContext = { view, text, pager: this.#pager, addForm: this.#addForm };
    const page = pageFor(route, context);
    const here = "project" in route ? hrefOf(route) : href(route.page === "home" ? "" : route.page);
    const path = [...(page.above ?? []).map((above) => above.href), here];

    return html`<div class="shell">
      <header class="sidebar">
        <div class="brand">
          <a href=${href()}><img src=${logo} alt="" width="22" height="22" />Reins</a>
          <button
            class="button"
            aria-expanded=${this.menuOpen}
            @click=${() => (this.menuOpen = !this.menuOpen)}
          >
            ${text("menu")}
          </button>
        </div>
        <nav class=${this.menuOpen ? "open" : ""} aria-label=${text("navigation")}>
          ${sidebarLinks(context, route, path)}
          <button class="link sign-out" @click=${() => this.dispatchEvent(new Event("sign-out"))}>
            ${door}${text("signOut")}
          </button>
        </nav>
      </header>
      <main>${heading(page, text("breadcrumb"))} ${page.body}</main>
    </div>`;
  }
}

function heading({ title, key, hint, above }: Page, trailLabel: string): TemplateResult {
  const links = above?.map(
    ({ name, href }) => html`<a class="truncate" href=${href}>${name}</a><span aria-hidden="true">/</span>`,
  );
  return html`<div class="page-heading">
    ${links ? html`<nav class="trail hint" aria-label=${trailLabel}>${links}</nav>` : nothing}
    <h1 class="page-title" tabindex="-1">${title}</h1>
    ${key ? html`<code class="key">${key}</code>` : nothing}
    ${hint ? html`<p class="wide">${hint}</p>` : nothing}
  </div>`;
}
