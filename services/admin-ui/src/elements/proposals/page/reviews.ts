import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { authorMarks } from "../../../actors/author.ts";
import type { View } from "../../../base/view.ts";
import { button } from "../../../ui/button.ts";
import { enumLabel } from "../../../ui/enum-label.ts";
import { notice } from "../../../ui/notice.ts";
import { timeElement } from "../../../ui/time.ts";
import { ButtonWrites } from "./button-writes.ts";
import { ReviewProposalDocument, type ReviewVerdict } from "./generated/page.ts";
import { messages } from "./messages.ts";
import type { OpenProposal } from "./open-proposal.ts";
import { panel } from "./panel.ts";
import { hasEnded, type Proposal } from "./resources.ts";
import { unseenEditNotice } from "./summary-panel.ts";

type Review = Proposal["reviews"][number];

const VERDICTS: ReviewVerdict[] = ["COMMENT", "REQUEST_CHANGES", "APPROVE"];
const TONES: Record<ReviewVerdict, string> = { APPROVE: "good", REQUEST_CHANGES: "bad", COMMENT: "" };

/** Comments that aren't sent yet, by server, person and proposal. They outlive the element, as an editor's drafts do. */
const unsent = new Map<string, string>();

/** What people have said of a proposal, and the form to say more. */
export class Reviews {
  readonly #writes: ButtonWrites;

  constructor(view: View) {
    this.#writes = new ButtonWrites(view);
  }

  render(open: OpenProposal): TemplateResult {
    const { view, data } = open;
    const text = view.text(messages);
    const list = html`<ol>
      ${data.reviews.map((review) => reviewRow(view, review, data))}
    </ol>`;
    return panel({ title: text("reviewsTitle"), hint: data.reviews.length === 0 && text("reviewsNone") }, [
      data.reviews.length > 0 ? list : nothing,
      this.#form(open),
    ]);
  }

  #form(open: OpenProposal): unknown {
    const { view, data } = open;
    const text = view.text(messages);
    const key = JSON.stringify([view.store?.server.endpoint, view.holder, data.number]);
    const comment = unsent.get(key) ?? "";
    const verdicts = VERDICTS.filter((verdict) => open.may(verdict));
    // A comment stays to be copied when the proposal ends while it is being written.
    if (verdicts.length === 0 && !comment) return nothing;

    const { isBusy, failure } = this.#writes;
    const type = ({ target }: Event): void => {
      unsent.set(key, (target as HTMLTextAreaElement).value);
      view.update();
    };
    const send = async (verdict: ReviewVerdict): Promise<void> => {
      await open.write(
        ReviewProposalDocument,
        { verdict, comment, expectedRevision: open.seenRevision },
        "reviews",
      );
      if (unsent.get(key) === comment) unsent.delete(key);
    };
    const buttons = verdicts.map((verdict) =>
      button(text(`reviewsSend.${verdict}`), () => void this.#writes.run(() => send(verdict)), {
        disabled: isBusy || (verdict === "COMMENT" ? !comment.trim() : open.hasUnseenEdit),
      }),
    );
    const refusal = data.approvalRefusal?.message;
    const isStale = failure?.code === "CONFLICT";
    return html`${verdicts.length > 0 ? unseenEditNotice(open) : nothing}
      <div class="field" part="field">
        <div class="wide">
          <textarea
            class="control"
            part="control"
            aria-label=${text("reviewsComment")}
            placeholder=${text("reviewsComment")}
            ?readonly=${verdicts.length === 0}
            .value=${live(comment)}
            @input=${type}
          ></textarea>
        </div>
        ${failure ? notice("error", isStale ? text("reviewsStale") : view.explain(failure)) : nothing}
        <p class="hint lead">${refusal ? text("reviewsRefusal", { reason: refusal }) : nothing}</p>
        <span class="buttons">${buttons}</span>
      </div>`;
  }
}

function reviewRow(view: View, review: Review, proposal: Proposal): TemplateResult {
  const text = view.text(messages);
  const { author, verdict, comment, at, outdated, counts } = review;
  const isUncounted = verdict === "APPROVE" && !counts && !hasEnded(proposal);
  const remark = outdated ? text("reviewsOutdated") : isUncounted && text("reviewsUncounted");
  return html`<li class="field review" part="review">
    <p class="subject wide">
      <bdi class="label">${author.actor}</bdi>${authorMarks(view, author)}
      <span class="badge ${remark ? "" : TONES[verdict]}"
        >${enumLabel(view, messages, "reviewsSaid", verdict)}</span
      >
      ${remark ? html`<span class="hint">${remark}</span>` : nothing}
      <span class="hint when">${timeElement(view, at)}</span>
    </p>
    ${comment ? html`<p class="description wide">${comment}</p>` : nothing}
  </li>`;
}
