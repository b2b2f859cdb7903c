import type { View } from "../../../base/view.ts";
import type { Operation } from "../../../client/request.ts";
import { writeAndReport } from "../../../editing/write-and-report.ts";
import { subjectOf } from "../wording.ts";
import type { ProposalAction, ProposalOutcomeFragment as Outcome } from "./generated/page.ts";
import type { Proposal } from "./resources.ts";

/** The part of a proposal that a write changes, as `reins-saved` names it. */
type Field = "title" | "description" | "changes" | "reviews" | "trial" | "status";

/** What holds a release back for want of reviews, and so what an ADMIN can overrule. */
const REVIEW_BLOCKERS = ["REVIEW_REQUIRED", "CHANGES_REQUESTED", "NO_APPROVER"];

/** The proposal on the screen: how it stands, which of its edits the person has seen, and their writes to it. */
export class OpenProposal {
  /** The latest answer. */
  data: Proposal;
  /** Of the last write. */
  warnings: Outcome["warnings"] = [];
  #seenRevision: number;
  #isEditing = false;

  constructor(
    readonly view: View,
    data: Proposal,
  ) {
    this.data = data;
    this.#seenRevision = data.revision;
  }

  /** For `expectedRevision`. It stays behind an edit until the person has been told, so the server refuses too. */
  get seenRevision(): number {
    return this.#seenRevision;
  }

  get hasUnseenEdit(): boolean {
    // The push of the person's own edit may come before its answer.
    return !this.#isEditing && this.data.editedIn > this.#seenRevision;
  }

  get lacksReviews(): boolean {
    return this.data.blockers.some(({ code }) => REVIEW_BLOCKERS.includes(code));
  }

  /** The blockers that no review and no force would lift. */
  get faults(): Proposal["blockers"] {
    return this.data.blockers.filter(({ code }) => !REVIEW_BLOCKERS.includes(code));
  }

  markSeen(): void {
    this.#seenRevision = this.data.revision;
    this.view.update();
  }

  may(action: ProposalAction): boolean {
    return !this.view.readonly && this.data.actions.includes(action);
  }

  /** Throws if it is refused. */
  async write<Input extends { proposal?: number | null }>(
    operation: Operation<{ result: Outcome }, { input: Input }>,
    input: NoInfer<Omit<Input, "proposal">>,
    ...fields: Field[]
  ): Promise<void> {
    const isEdit = fields.includes("changes");
    this.warnings = [];
    this.#isEditing = isEdit;
    try {
      await writeAndReport(this.view, subjectOf(this.data), fields, async (send) => {
        const { result } = await send(operation, {
          input: { ...input, proposal: this.data.number } as Input,
        });
        this.warnings = result.warnings;
        if (isEdit) this.#seenRevision = result.revision ?? this.#seenRevision;
        return result;
      });
    } finally {
      this.#isEditing = false;
      this.view.update();
    }
  }
}
