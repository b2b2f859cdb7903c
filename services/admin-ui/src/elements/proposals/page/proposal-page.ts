import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import editorStyles from "../../../fields/editor.css?inline";
import { button } from "../../../ui/button.ts";
import differenceStyles from "../../../ui/differences.css?inline";
import { loaded } from "../../../ui/loaded.ts";
import { onDemand } from "../../../ui/on-demand.ts";
import { Pager } from "../../../ui/pager.ts";
import changeStyles from "../../history/change-list.css?inline";
import type { ReinsProposals } from "../proposals.ts";
import { changesPanel } from "./changes-panel.ts";
import { Conflicts } from "./conflicts.ts";
import { Dialogs } from "./dialogs.ts";
import { messages } from "./messages.ts";
import { OpenProposal } from "./open-proposal.ts";
import styles from "./page.css?inline";
import { panel } from "./panel.ts";
import { hasEnded, proposalOf, type Proposal } from "./resources.ts";
import { Reviews } from "./reviews.ts";
import { summaryPanel } from "./summary-panel.ts";
import type { Comparison } from "../comparison/comparison.ts";

const withTrialPanel = onDemand(() => import("../results/trial-panel.ts"));
const withComparison = onDemand(() => import("../comparison/comparison.ts"));

/** One proposal, from its title to its reviews. */
export class ProposalPage {
  readonly #view: View;
  readonly #host: ReinsProposals;
  readonly #number: string;
  readonly #pager: Pager;
  readonly #dialogs: Dialogs;
  readonly #conflicts: Conflicts;
  readonly #reviews: Reviews;
  #open?: OpenProposal;
  #comparison?: Comparison;
  #isComparing = false;

  constructor(view: View, host: ReinsProposals, number: string) {
    this.#view = view;
    this.#host = host;
    this.#number = number;
    this.#pager = new Pager(view, { isNested: true });
    this.#dialogs = new Dialogs(view);
    this.#conflicts = new Conflicts(view);
    this.#reviews = new Reviews(view);
    view.useStyles(editorStyles, differenceStyles, changeStyles, styles);
  }

  /** With `toList`, it has a button that leads back. */
  render(toList?: () => void): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const { project } = this.#host;
    const missing = html`<div class="panel" part="panel">
      <p class="empty" role="status">${text("pageNoProposal", { number: this.#number })}</p>
    </div>`;
    return html`<div class="proposal">
      ${toList ? html`<div>${button(text("pageBack"), toList)}</div>` : nothing}
      ${loaded(view, view.read(proposalOf(this.#number, this.#pager.request)), (proposal) =>
        proposal && (!project || project === proposal.projectKey) ? this.#panels(proposal) : missing,
      )}
    </div>`;
  }

  #panels(proposal: Proposal): TemplateResult {
    const view = this.#view;
    const open = (this.#open ??= new OpenProposal(view, proposal));
    open.data = proposal;
    const { trial } = proposal;
    const dialogs = this.#dialogs;
    return html`${summaryPanel(open, dialogs, this.#host)} ${this.#conflicts.render(open)}
    ${trial ? withTrialPanel(view, ({ trialPanel }) => trialPanel(open, trial, dialogs)) : nothing}
    ${changesPanel(open, this.#pager, dialogs)}
    ${hasEnded(proposal) ? nothing : this.#beforeAndAfter(proposal)} ${this.#reviews.render(open)}
    ${dialogs.render()}`;
  }

  #beforeAndAfter(proposal: Proposal): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const toggle = (): void => {
      this.#isComparing = !this.#isComparing;
      view.update();
    };
    const control = html`<button
      type="button"
      class="button"
      part="button"
      aria-expanded=${this.#isComparing}
      @click=${toggle}
    >
      ${text("pageCompare")}
    </button>`;
    const content = this.#isComparing
      ? withComparison(view, ({ Comparison }) => (this.#comparison ??= new Comparison(view)).render(proposal))
      : nothing;
    return panel({ title: text("pageBeforeAfter"), hint: text("pageBeforeAfterHint"), control }, content);
  }
}
