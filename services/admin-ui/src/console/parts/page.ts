import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { dots, type Action, type ActionMenu } from "../../ui/action-menu.ts";
import type { ExpandableRows } from "../../ui/expandable-rows.ts";
import type { Filters } from "../../ui/filters.ts";
import type { Pager } from "../../ui/pager.ts";
import type { FormDialog } from "../../ui/form-dialog.ts";
import type { Toast } from "./toast.ts";

/** What a page is drawn with. The pager and the open rows start afresh with each address. */
export interface PageContext {
  view: View;
  pager: Pager;
  filters: Filters;
  rows: ExpandableRows;
  menu: ActionMenu;
  dialog: FormDialog;
  toast: Toast;
}

export interface Link {
  name: string;
  href: string;
}

export interface Page {
  title: string;
  /** The key by which the API knows what the page shows. */
  key?: string;
  hint?: string;
  /** The pages above this one. */
  breadcrumbs?: Link[];
  actions?: unknown;
  tabs?: (Link & { isOpen: boolean })[];
  /** What the address names doesn't exist. */
  isGone?: boolean;
  body: unknown;
}

export function sideBySide(editor: unknown, readOut: unknown): TemplateResult {
  return html`<div class="columns">${editor}${readOut}</div>`;
}

/** The top of a panel that has no title of its own. */
export function searchBar(pager: Pager, label: string, totalCount: number | undefined): unknown {
  const box = pager.searchBox(label, totalCount);
  return box === nothing ? nothing : html`<div class="header">${box}</div>`;
}

/** The "⋯" of a row or a page. */
export function menuButton({ menu }: PageContext, label: string, actions: () => Action[]): TemplateResult {
  return html`<button
    type="button"
    class="icon-only"
    aria-haspopup="menu"
    aria-label=${label}
    @click=${(event: MouseEvent) => menu.open(event, label, actions())}
  >
    ${dots}
  </button>`;
}

export function primaryButton(label: string, onClick: () => void): TemplateResult {
  return html`<button type="button" class="button primary" @click=${onClick}>${label}</button>`;
}
