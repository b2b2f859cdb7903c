import type { Problem } from "@reins/agent-defs/internal";
import { readProposed, type ProposedChange } from "../../configs/proposed/read.ts";
import { ADMIN, rightsOf, type Viewer } from "../../core/access.ts";
import { OverBudget } from "../../core/budget/account.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { WHOLE_RECORD } from "../../core/proposed-fields.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { checkChanges, checkRights, checkRules } from "../../log/check-changes.ts";
import { MAX_PROBLEMS, problemsOf } from "../../log/findings.ts";
import { recordOf } from "../../log/kind.ts";
import { sealForNewVersions } from "../blueprints/seal-stored.ts";
import { layProposal, type LaidChange } from "./lay-proposal.ts";
import type { ProposalRecord } from "./record.ts";

/** A proposal's changes in a set, as its release would make them. */
export interface Laid {
  changes: ChangeSet;
  laid: LaidChange[];
}

/** Makes a proposal's changes in a set, with what follows from them. */
export async function layForRelease(changes: ChangeSet, proposed: ProposedChange[]): Promise<Laid> {
  changes.findings.namesRecords = true;
  const laid = await layProposal(changes, proposed);
  await sealForNewVersions(changes);
  return { changes, laid };
}

/** What releasing a proposal would run into. It tries that on sets that nothing stores, by the checks of every write. */
export class Assessment {
  readonly #refusals = new Map<string, Promise<Problem[]>>();
  #laid: Promise<Laid> | undefined;

  constructor(
    /** Gives the live records. Nothing is changed in it. */
    readonly records: ChangeSet,
    readonly proposal: ProposalRecord,
    readonly proposed: ProposedChange[],
  ) {}

  static async of(records: ChangeSet, proposal: ProposalRecord): Promise<Assessment> {
    return new Assessment(records, proposal, await readProposed(records, proposal.number, records.revision));
  }

  /** Of some of its changes only. */
  only(isWanted: (change: ProposedChange) => boolean): Assessment {
    return new Assessment(this.records, this.proposal, this.proposed.filter(isWanted));
  }

  /** Whether or not they pass the checks. */
  laid(): Promise<Laid> {
    return (this.#laid ??= (async () => {
      const changes = this.records.fork();
      return { changes, laid: await layProposal(changes, this.proposed) };
    })());
  }

  /** Its conflicts, and what today's references, locks and schemas would refuse even an ADMIN. */
  async faults(): Promise<Problem[]> {
    const { records, proposal } = this;
    if (this.proposed.length === 0) {
      const message = `Proposal ${proposal.number} holds no changes yet. Write some into it, or close it.`;
      return [new ReinsError("NO_CHANGES", message, "/proposal").toProblem()];
    }
    const conflicts = (await this.laid()).laid.flatMap((it) =>
      it.conflicts.map((path) => this.#conflict(it, path)),
    );
    // With the caller's own limits, so that no message tells them what they may not read.
    const changes = records.fork({}, { ...records.viewer, role: "ADMIN" });
    const refusals = await problemsIn(async () =>
      checkRules((await layForRelease(changes, this.proposed)).changes),
    );
    return [...conflicts.slice(0, MAX_PROBLEMS), ...refusals];
  }

  /**
   * Why someone couldn't make every change directly, or null. For a reviewer, an EDITOR who isn't limited and may read
   * prompts counts as one who could push an agent file. The checks stop at a fault, so null is sure only without one.
   */
  async lackOfRight(viewer: Viewer, asReviewer = false): Promise<Problem | null> {
    if (viewer.role === "ADMIN") return null;
    const own = await this.#refusalsTo(viewer, asReviewer);
    const anyones = own.length > 0 ? await this.#refusalsTo(ADMIN, false) : [];
    return own.find(({ message }) => !anyones.some((it) => it.message === message)) ?? null;
  }

  /** `doing` completes "… takes the right to make every change in it". */
  async requireRight(doing: string, asReviewer = false): Promise<void> {
    const lack = await this.lackOfRight(this.records.viewer, asReviewer);
    if (!lack) return;
    const message = `${doing} proposal ${this.proposal.number} takes the right to make every change in it. ${lack.message}`;
    throw new ReinsError("FORBIDDEN", message, "/proposal");
  }

  /** Whether the caller has the right to one of its changes at least. */
  async mayMakeAny(): Promise<boolean> {
    const { kinds, viewer } = this.records;
    for (const change of this.proposed.filter(({ isDerived }) => !isDerived))
      if ((await problemsIn(() => checkRights(kinds, viewer, [change]))).length === 0) return true;
    return viewer.role === "ADMIN";
  }

  #refusalsTo(viewer: Viewer, asReviewer: boolean): Promise<Problem[]> {
    const { records } = this;
    const reviewsFiles = asReviewer && viewer.role === "EDITOR" && !viewer.projects && !viewer.hidePrompts;
    const key = `${rightsOf(viewer)}${reviewsFiles}`;
    const refusals =
      this.#refusals.get(key) ??
      problemsIn(async () => {
        const files = this.proposed.filter(({ kind }) => reviewsFiles && kind === "BLUEPRINT");
        checkRights(records.kinds, { ...viewer, role: "DEPLOYER" }, files);
        const proposed = this.proposed.map((it) => (files.includes(it) ? { ...it, isDerived: true } : it));
        await checkChanges((await layForRelease(records.fork({}, viewer), proposed)).changes);
      });
    this.#refusals.set(key, refusals);
    return refusals;
  }

  #conflict({ change, live }: LaidChange, path: string): Problem {
    const record = recordOf<AnyRecord>(change);
    const label = this.records.kinds.get(change.kind).label(record, `project ${quote(change.projectKey)}`);
    const fact =
      path === WHOLE_RECORD
        ? `${label.charAt(0).toUpperCase()}${label.slice(1)} has been ${live ? "changed" : "deleted"}`
        : `${quote(path.slice(1))} of ${label} has changed`;
    const message = `${fact} since it was proposed. Write it into the proposal again, or settle the conflict by keeping one side.`;
    return new ReinsError("CONFLICT", message, path || null).toProblem();
  }
}

async function problemsIn(check: () => unknown): Promise<Problem[]> {
  try {
    await check();
    return [];
  } catch (error) {
    const problems = problemsOf(error);
    // These say nothing about the proposal.
    if (error instanceof OverBudget || problems.some(({ code }) => FAILURES.includes(code))) throw error;
    return problems;
  }
}

const FAILURES = ["UNAVAILABLE", "UNAUTHENTICATED"];
