import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { defaultEndpoint } from "../client/default-endpoint.ts";
import { canEdit, canEditGlobally } from "../client/permissions.ts";
import { Store } from "../client/store.ts";
import { LazyElement } from "./lazy-element.ts";
import { View } from "./view.ts";

/** What every element that talks to a server has in common. */
export abstract class ReinsElement extends LazyElement {
  /** The GraphQL URL. By default, that of the server which the script came from. */
  @property() endpoint?: string;
  /** The bearer token. */
  @property() token?: string;

  protected readonly view = new View(this);

  protected override willUpdate(): void {
    const { provided, view } = this;
    const token = this.token?.trim() || provided?.token;
    const address = this.endpoint || provided?.endpoint || defaultEndpoint;
    const endpoint = URL.canParse(address, document.baseURI)
      ? new URL(address, document.baseURI).href
      : address;
    view.connect(token ? Store.for({ endpoint, token }) : undefined);
    view.language = this.language;
    view.regionalLanguage = this.regionalLanguage;
    view.proposalHref = provided?.proposalHref;
    view.readonly = this.readonly || !this.mayWrite();
  }

  protected override render(): TemplateResult {
    // New boxes, so that undo can't bring the last holder's text back.
    return html`${keyed(this.view.holderChanges, super.render())}`;
  }

  protected override renderOverlay(): unknown {
    return this.view.overlay?.();
  }

  /** A token that is limited to projects writes nothing global, which is what a missing `project` means. */
  protected mayWrite(): boolean {
    const isGlobal = "project" in this && this.project == null;
    return isGlobal ? canEditGlobally(this.view) : canEdit(this.view);
  }
}
