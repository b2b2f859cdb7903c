import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import impactStyles from "../../impact/impact.css?inline";
import { ActionMenu } from "../../ui/action-menu.ts";
import dialogStyles from "../../ui/dialog.css?inline";
import differenceStyles from "../../ui/differences.css?inline";
import { ExpandableRows } from "../../ui/expandable-rows.ts";
import { Filters } from "../../ui/filters.ts";
import { Pager } from "../../ui/pager.ts";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import rowStyles from "../../ui/rows.css?inline";
import logo from "../logo.svg";
import modelStyles from "../models/models.css?inline";
import overviewStyles from "../overview/overview.css?inline";
import type { PageContext } from "../parts/page.ts";
import partStyles from "../parts/parts.css?inline";
import { FormDialog } from "../../ui/form-dialog.ts";
import { Toast } from "../parts/toast.ts";
import { HOME, scopeHref, snippetHref, webhookHref, type Route } from "../routes.ts";
import scopeStyles from "../scopes/scopes.css?inline";
import { offerUndo } from "../snippets/offer-undo.ts";
import snippetStyles from "../snippets/snippets.css?inline";
import { consoleStyles } from "../styles.ts";
import tokenStyles from "../tokens/tokens.css?inline";
import webhookStyles from "../webhooks/webhooks.css?inline";
import { account } from "./account.ts";
import headingStyles from "./heading.css?inline";
import { heading } from "./heading.ts";
import { messages } from "./messages.ts";
import { pageFor } from "./page-for.ts";
import styles from "./shell.css?inline";
import { sidebarLinks } from "./sidebar.ts";
import { unsavedElsewhere } from "./unsaved-elsewhere.ts";

/** The signed-in console: the navigation, and the page that the route names. */
export class ConsoleShell extends ReinsElement {
  static override styles = consoleStyles(
    ...[dialogStyles, differenceStyles, impactStyles, panelPartStyles, rowStyles],
    ...[
      styles,
      headingStyles,
      partStyles,
      modelStyles,
      overviewStyles,
      scopeStyles,
      snippetStyles,
      tokenStyles,
      webhookStyles,
    ],
  );

  @property({ attribute: false }) route: Route = { page: "overview" };
  /** On a narrow screen the navigation is folded away. */
  @state() private menuOpen = false;

  readonly #toast = new Toast(this.view, () => this.#focusHeading());
  readonly #context: PageContext = {
    view: this.view,
    pager: new Pager(this.view),
    filters: new Filters(this.view),
    rows: new ExpandableRows(this.view),
    menu: new ActionMenu(this.view),
    dialog: new FormDialog(this.view, (error) => this.#toast.failed(() => this.view.explain(error))),
    toast: this.#toast,
  };

  constructor() {
    super();
    // On the host, as a draft that a page itself holds reports there, and not within <main>.
    this.addEventListener("reins-saved", ({ detail }) => offerUndo(this.#context, detail));
  }

  showFailure(message: () => string): void {
    this.#toast.failed(message);
  }

  protected override update(changed: PropertyValues): void {
    if (changed.has("route")) {
      this.#context.pager.reset();
      this.#context.rows = new ExpandableRows(this.view);
      this.#context.dialog.close();
      this.#toast.followAddress();
      this.menuOpen = false;
    }
    super.update(changed);
  }

  protected override updated(changed: PropertyValues): void {
    const before = changed.get("route") as Route | undefined;
    if (!before || subjectOf(before) === subjectOf(this.route)) return;
    // As after a page load, a screen reader and the Tab key go on from the top. A dialog has to close first.
    // A toast that came along from the last page takes the focus itself.
    if (!this.#toast.isShown) queueMicrotask(() => this.#focusHeading());
    scrollTo(0, 0);
  }

  protected override loadBody(): Promise<Body> {
    return Promise.resolve({ styles: [], render: () => this.#content() });
  }

  #content(): TemplateResult {
    const { view, route } = this;
    const { menu, dialog, toast } = this.#context;
    const text = view.text(messages);
    const page = pageFor(route, this.#context);
    const tab = page.tabs?.find(({ isOpen }) => isOpen)?.name;
    document.title = [tab, page.title, "Reins"].filter(Boolean).join(" · ");

    return html`<div class="shell">
      <header class="sidebar ${this.menuOpen ? "open" : ""}">
        <button class="button skip" @click=${() => this.#focusHeading()}>${text("skip")}</button>
        <div class="brand">
          <a href=${HOME}><img src=${logo} alt="" width="22" height="22" />Reins</a>
          <button
            class="button"
            aria-expanded=${this.menuOpen}
            @click=${() => (this.menuOpen = !this.menuOpen)}
          >
            ${text("menu")}
          </button>
        </div>
        <nav aria-label=${text("navigation")} @click=${() => (this.menuOpen = false)}>
          ${sidebarLinks(view, route, page)}
        </nav>
        ${account(view, () => this.dispatchEvent(new Event("sign-out")))}
      </header>
      <main @reins-saved=${() => toast.clear()}>
        ${unsavedElsewhere(view, page, () => this.#focusHeading())} ${heading(view, page)} ${page.body}
        ${menu.render()} ${dialog.render()} ${toast.render()}
      </main>
    </div>`;
  }

  #focusHeading(): void {
    this.renderRoot.querySelector("h1")?.focus({ preventScroll: true });
  }
}

/** The same for all the tabs of one page. */
function subjectOf(route: Route): string {
  if (route.page === "snippet") return snippetHref(route.key);
  if (route.page === "webhook") return webhookHref(route.key);
  if (route.page === "proposal") return `${route.page}/${route.number}`;
  return route.page === "scope" ? scopeHref(route.scope) : route.page;
}
