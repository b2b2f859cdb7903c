import { Refusal, ReinsError } from "../../core/errors.ts";
import type { GuardedInput } from "../../core/expected-revision.ts";
import { badInput, shortText, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { Assessment } from "../proposals/assessment.ts";
import { checkSeen } from "../proposals/check-seen.ts";
import { requireProposal } from "../proposals/find-proposal.ts";
import type { ProposalRecord, Review } from "../proposals/record.ts";
import { Approvals, reviewerOf } from "./approvals.ts";

interface ReviewInput extends GuardedInput {
  proposal: number;
  verdict: Review["verdict"];
  comment?: Patch<string>;
}

export async function reviewProposal(
  changes: ChangeSet,
  input: ReviewInput,
  { hasSignIn }: Context,
): Promise<{ proposal: ProposalRecord }> {
  const { verdict } = input;
  const proposal = await requireProposal(changes, input.proposal);
  const comment = shortText(input.comment, "/comment") ?? null;
  if (verdict === "COMMENT" && comment === null)
    throw badInput("/comment", "is blank, and is all that a COMMENT says.");
  if (verdict === "APPROVE" && input.expectedRevision == null)
    throw badInput("/expectedRevision", "is needed to approve. Pass the proposal's revision, as you saw it.");
  // A comment on what has been edited since is still worth reading.
  if (verdict !== "COMMENT") checkSeen(input, proposal);
  checkHasRoom(proposal, verdict);

  const reviewer = await reviewerOf(changes);
  if (verdict === "REQUEST_CHANGES")
    await (await Assessment.of(changes, proposal)).requireRight("Blocking", true);
  if (verdict === "APPROVE") {
    const approvals = new Approvals(await Assessment.of(changes, proposal), hasSignIn);
    const refusal = await approvals.refusalOf(reviewer);
    if (refusal && !approvals.mayLiftRequest(reviewer)) throw new Refusal([refusal]);
    if (refusal) {
      const message = `Your request for changes is lifted, but your approval doesn't count. ${refusal.message}`;
      changes.findings.warn([{ ...refusal, severity: "WARNING", code: "NOT_COUNTED", message }]);
    }
  }
  const review = { ...reviewer, verdict, comment, revision: changes.revision };
  return {
    proposal: changes.put("PROPOSAL", proposal, { ...proposal, reviews: [...proposal.reviews, review] }),
  };
}

/** Comments get only half of the room, so that they can't keep anyone from approving. */
function checkHasRoom({ number, reviews }: ProposalRecord, verdict: Review["verdict"]): void {
  const [limit, noun] =
    verdict === "COMMENT"
      ? [LIMITS.reviewsInProposal / 2, "comments"]
      : [LIMITS.reviewsInProposal, "reviews"];
  if (reviews.length < limit) return;
  const message = `Proposal ${number} has ${limit} reviews, and takes no more ${noun}. Go on in a new proposal.`;
  throw new ReinsError("LIMIT_EXCEEDED", message, "/proposal");
}
