import type { Problem } from "@reins/agent-defs/internal";
import { ADMIN, forbidden, type Viewer } from "../../core/access.ts";
import { actorKindOf } from "../../core/actor.ts";
import { counted, quote, ReinsError } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import type { Assessment } from "../proposals/assessment.ts";
import type { Review, Reviewer } from "../proposals/record.ts";
import { hasExpired, type TokenRecord } from "../tokens/record.ts";
import { rulesCovering } from "./coverage.ts";
import { opening } from "./opening.ts";
import type { ReviewRuleRecord } from "./table.ts";

/** Whoever makes this write. */
export async function reviewerOf(changes: ChangeSet): Promise<Reviewer> {
  const { viewer } = changes;
  return asReviewer((viewer.id !== null && (await changes.find("TOKEN", viewer.id))) || viewer);
}

function asReviewer(bearer: Viewer & Partial<Pick<TokenRecord, "makerId" | "provisionerId">>): Reviewer {
  const { actorId, name, role, hidePrompts, projects, makerId = null, provisionerId = null } = bearer;
  return {
    actorId,
    name,
    role,
    hidePrompts,
    isLimited: projects !== null,
    makerId,
    isProvisioned: provisionerId !== null,
  };
}

/** A proposal's reviews, held against today's rules and rights. */
export class Approvals {
  #rules: Promise<ReviewRuleRecord[]> | undefined;

  constructor(
    private readonly assessment: Assessment,
    private readonly hasSignIn: boolean,
    /** The part that a trial serves. A fault outside it would hide what its reviewers may not do inside. */
    private readonly served: Assessment = assessment,
  ) {}

  /** How many more the strictest rule takes. */
  async needed(): Promise<number> {
    return Math.max(0, ...(await this.#shortfalls()).map(({ missing }) => missing));
  }

  async counts(review: Review): Promise<boolean> {
    const standing = this.#verdicts().find(({ revision }) => revision === review.revision);
    return standing?.verdict === "APPROVE" && !(await this.refusalOf(review));
  }

  /** What holds back a trial or a release, and `force` overrules. */
  async blockers(): Promise<Problem[]> {
    const { number } = this.assessment.proposal;
    const blockers = this.#verdicts()
      .filter(({ verdict }) => verdict === "REQUEST_CHANGES")
      .map(({ name }) => {
        const message = `${quote(name)} has asked for changes. That holds until they approve, or the changes are edited.`;
        return new ReinsError("CHANGES_REQUESTED", message);
      });
    const needed = await this.needed();
    const message = `Proposal ${number} needs ${counted(needed, "more approval")}, from someone who didn't write it.`;
    if (needed > 0)
      blockers.push(new ReinsError("REVIEW_REQUIRED", message), ...(await this.#lackOfApprovers()));
    return blockers.map((it) => it.toProblem());
  }

  /** Why someone's approval would count toward none of the rules, or null. */
  async refusalOf(reviewer: Reviewer): Promise<Problem | null> {
    const rules = await this.#coveringRules();
    const reasons = rules.map((rule) => this.#whyNotToward(rule, reviewer));
    const reason = (await this.#whyNot(reviewer)) ?? (reasons.includes(null) ? null : reasons[0]);
    return reason ? forbidden(reason, "/verdict").toProblem() : null;
  }

  /** Whoever has asked for changes can take that back by approving, though their approval may not count. */
  mayLiftRequest({ actorId }: Reviewer): boolean {
    return this.#verdicts().some((it) => it.actorId === actorId && it.verdict === "REQUEST_CHANGES");
  }

  /** Each reviewer's last word on the changes as they stand. */
  #verdicts(): Review[] {
    const { reviews, editedIn } = this.assessment.proposal;
    const current = reviews.filter(({ revision, verdict }) => revision > editedIn && verdict !== "COMMENT");
    return [...new Map(current.map((review) => [review.actorId, review])).values()];
  }

  #coveringRules(): Promise<ReviewRuleRecord[]> {
    return (this.#rules ??= this.assessment
      .laid()
      .then(async ({ changes }) => (await rulesCovering(changes)).map(({ rule }) => rule)));
  }

  async #shortfalls(): Promise<{ rule: ReviewRuleRecord; missing: number }[]> {
    const rules = await this.#coveringRules();
    const approving = rules.length > 0 ? this.#verdicts().filter(({ verdict }) => verdict === "APPROVE") : [];
    const able = await this.#able(approving);
    return rules.map((rule) => ({ rule, missing: rule.approvals - this.#countToward(rule, able) }));
  }

  async #able(reviewers: Reviewer[]): Promise<Reviewer[]> {
    const able: Reviewer[] = [];
    for (const reviewer of reviewers) if ((await this.#whyNot(reviewer)) === null) able.push(reviewer);
    return able;
  }

  #countToward(rule: ReviewRuleRecord, able: Reviewer[]): number {
    return new Set(able.filter((it) => this.#whyNotToward(rule, it) === null).map((it) => it.actorId)).size;
  }

  async #whyNot(reviewer: Reviewer): Promise<string | null> {
    const { number, authors, projectId, projectKey } = this.assessment.proposal;
    const { actorId, role, hidePrompts, makerId } = reviewer;
    if (role !== "EDITOR" && role !== "ADMIN")
      return `Only an EDITOR or an ADMIN approves, and this token is a ${role}.`;
    if (authors.some((author) => author.actorId === actorId))
      return `You are an author of proposal ${number}, so someone else has to approve it.`;
    const maker = authors.find((author) => author.actorId === makerId);
    if (maker)
      return `This token was made by ${quote(maker.name)}, an author of proposal ${number}. Approve by signing in, or with a token that no author made.`;
    if (reviewer.isProvisioned && actorKindOf(actorId) !== "PERSON")
      return "A token that a PROVISIONER made can approve only if it names a person. Make it with person.";

    const projects = reviewer.isLimited ? [{ id: projectId ?? "", key: projectKey ?? "" }] : null;
    const viewer = { ...ADMIN, role, hidePrompts, projects };
    const lack =
      (await this.assessment.lackOfRight(viewer, true)) ?? (await this.served.lackOfRight(viewer, true));
    return lack && `Approving proposal ${number} takes the right to make every change in it. ${lack.message}`;
  }

  #whyNotToward({ projectId }: ReviewRuleRecord, { actorId, isProvisioned }: Reviewer): string | null {
    if (projectId !== null) return null;
    if (isProvisioned)
      return "A token that a PROVISIONER made counts only toward its project's own rule, and this needs the global one.";
    const mayCount = !this.hasSignIn || actorKindOf(actorId) === "SIGNED_IN";
    return mayCount
      ? null
      : "Only people who have signed in count toward the global rule. Sign in, and approve again.";
  }

  /** With sign-in, Reins can't know who else could come. */
  async #lackOfApprovers(): Promise<ReinsError[]> {
    if (this.hasSignIn) return [];
    const { records, proposal } = this.assessment;
    const working = { role: anyOf(["EDITOR", "ADMIN"]), revokeRevision: null };
    const tokens = await records.findAll("TOKEN", { ...working, projects: opening(proposal.projectId) });
    const bearers = [ADMIN, ...tokens.filter((token) => !hasExpired(token))].map(asReviewer);
    const able = await this.#able([
      ...bearers,
      ...this.#verdicts().filter(({ verdict }) => verdict === "APPROVE"),
    ]);
    const short = (await this.#coveringRules()).find(
      (rule) => this.#countToward(rule, able) < rule.approvals,
    );
    if (!short) return [];
    const count = this.#countToward(short, able);
    const who = count === 0 ? "Nobody" : `Only ${count} of the ${short.approvals} reviewers that it takes`;
    const message = `${who} could approve proposal ${proposal.number}: its authors can't, nor can a token that one of them made. Set up sign-in, or propose with a token of your own and have the admin token make the reviewers'.`;
    return [new ReinsError("NO_APPROVER", message)];
  }
}
