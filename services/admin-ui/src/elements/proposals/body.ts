import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ElementBody } from "../../base/element-body.ts";
import { missingAttribute } from "../../ui/loaded.ts";
import { onDemand } from "../../ui/on-demand.ts";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import { isProjectMissing } from "../../ui/panel-parts.ts";
import rowStyles from "../../ui/rows.css?inline";
import type { ProposalPage } from "./page/proposal-page.ts";
import { ProposalList } from "./proposal-list.ts";
import styles from "./proposals.css?inline";
import type { ReinsProposals } from "./proposals.ts";

const withPage = onDemand(() => import("./page/proposal-page.ts"));
const inPanel = (content: unknown): unknown => html`<div class="panel" part="panel">${content}</div>`;

/** Shows the list, or the proposal that the host or the person chose. */
export class ProposalsBody extends ElementBody<ReinsProposals> {
  override readonly styles = [panelPartStyles, rowStyles, styles];

  readonly #list = new ProposalList(this.view, this.host, (number) => this.#choose(number));
  #project?: string;
  #chosen?: number;
  #open?: { key: string; page: ProposalPage };
  /** What takes the focus once it is there, as the button that was pressed is gone. */
  #toFocus?: string;

  override render(): unknown {
    const { view, host } = this;
    if (host.project !== this.#project) this.#chosen = undefined;
    this.#project = host.project;
    if (this.#toFocus) void host.updateComplete.then(() => this.#moveFocus());
    if (isProjectMissing(host)) return inPanel(missingAttribute(view, "project"));

    const given = String(host.proposal ?? "");
    const number = given || String(this.#chosen ?? "");
    if (!number) {
      this.#open = undefined;
      return this.#list.render();
    }
    const key = JSON.stringify([number, view.holderChanges]);
    return withPage(
      view,
      ({ ProposalPage }) => {
        if (this.#open?.key !== key) this.#open = { key, page: new ProposalPage(view, host, number) };
        return keyed(key, this.#open.page.render(given ? undefined : () => this.#choose(undefined)));
      },
      inPanel,
    );
  }

  #choose(number: number | undefined): void {
    this.#toFocus = number ? ".proposal-title" : "select";
    this.#chosen = number;
    this.view.update();
  }

  #moveFocus(): void {
    const target = this.#toFocus ? this.host.renderRoot.querySelector<HTMLElement>(this.#toFocus) : null;
    target?.focus();
    if (target) this.#toFocus = undefined;
  }
}
