import { isDeepStrictEqual } from "node:util";
import { and, eq, getTableColumns, max, sql } from "drizzle-orm";
import type { Services } from "../../graphql/context.ts";
import type { ChangeSet, Plan } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import type { ProposalRecord, Trial } from "../proposals/record.ts";
import { proposals } from "../proposals/table.ts";
import { runs } from "../runs/table.ts";
import { endTrial, excludeProjects, isServedIn, recordsOfTrial } from "./end-trial.ts";
import { findBreaches } from "./find-breaches.ts";
import { guardsInForce } from "./guards.ts";
import { trials } from "./table.ts";

/** A run that just misses one look waits for that look, the rest and the next look. */
const LONGEST_WAIT_MS = 8000;

/** After a look, a trial rests three times as long as it took, or less if runs would wait too long. Others don't wait for it. */
function restAfter(took: number): number {
  return Math.max(took, Math.min(3 * took, LONGEST_WAIT_MS - 2 * took));
}

const DESERTED = "Each of its projects has left it, or is gone.";

interface Look {
  /** The proposal's revision and its newest run's. */
  state: string;
  took: number;
  nextAt: number;
}

/** Holds running trials against their guards. Every replica does, and the write lock lets only one stop a trial. */
export class GuardWatch {
  #looks = new Map<number, Look>();
  /** The last revision at which no trial was left to look at. */
  #doneAt = -1;

  constructor(private readonly services: Services) {}

  /** Looks at the trials that have changed or have new runs, the quickest first. One that fails holds up no other. */
  async check(): Promise<void> {
    const revision = this.services.store.feed.applied;
    if (revision === this.#doneAt) return;
    const running = await this.#running();
    const earlier = this.#looks;
    running.sort((a, b) => (earlier.get(a.number)?.took ?? 0) - (earlier.get(b.number)?.took ?? 0));
    this.#looks = new Map();

    const failures: unknown[] = [];
    let isDone = true;
    for (const { isServed, ...proposal } of running) {
      const newestRun = await this.#newestRun(proposal);
      const [state, last, begunAt] = [
        `${proposal.revision} ${newestRun}`,
        earlier.get(proposal.number),
        performance.now(),
      ];
      if (last) this.#looks.set(proposal.number, last);
      if (isServed && (newestRun === null || last?.state === state)) continue;
      if (isServed && last && begunAt < last.nextAt) {
        isDone = false;
        continue;
      }
      try {
        await (isServed
          ? this.#guard(proposal)
          : this.#commit(DESERTED, (changes) => endDeserted(changes, proposal)));
        const took = performance.now() - begunAt;
        this.#looks.set(proposal.number, { state, took, nextAt: performance.now() + restAfter(took) });
      } catch (error) {
        failures.push(error);
      }
    }
    for (const error of failures) throw error;
    if (isDone) this.#doneAt = revision;
  }

  #running(): Promise<(ProposalRecord & { isServed: boolean })[]> {
    return this.services.store.db
      .select({
        ...getTableColumns(proposals),
        isServed: sql<boolean>`exists (
          select from ${trials} it
          where proposal = proposals.number and not is_excluded and ${isOutsideErasedProjects(sql`it.project_id`)})`,
      })
      .from(proposals)
      .where(and(eq(proposals.status, "ON_TRIAL"), isOutsideErasedProjects(proposals.projectId)));
  }

  /** A statement of its own, so that a server with no trial never waits for the runs' table here. */
  async #newestRun({ number }: ProposalRecord): Promise<number | null> {
    const { db } = this.services.store;
    const [row] = await db
      .select({ revision: max(runs.revision) })
      .from(runs)
      .where(eq(runs.proposal, number));
    return row?.revision ?? null;
  }

  async #guard(proposal: ProposalRecord): Promise<void> {
    const { db, records } = this.services.store;
    const { trial } = proposal;
    if (!trial || guardsInForce(trial).length === 0) return;
    const breaches = await findBreaches(db, proposal, trial);
    const serving = breaches.length > 0 ? await recordsOfTrial(records, proposal) : [];
    for (const { projectId, figures } of breaches.filter((it) => isServedIn(serving, it.projectId))) {
      const reason = `A guard ${projectId === null ? "stopped it" : "took a project out"}: ${figures}`;
      await this.#commit(reason, (changes) => stop(changes, proposal, projectId, reason));
    }
  }

  async #commit(note: string, plan: Plan<void>): Promise<void> {
    await commit(asServer(this.services, "guards"), { note }, plan);
  }
}

/** The commit in which the last project left was that project's own, and couldn't end a wider proposal's trial. */
async function endDeserted(changes: ChangeSet, { id }: ProposalRecord): Promise<void> {
  const proposal = await changes.find("PROPOSAL", id);
  const records = proposal ? await recordsOfTrial(changes, proposal) : [];
  if (proposal && !isServedIn(records, null)) endTrial(changes, proposal, records, "CONFLICT", DESERTED);
}

async function stop(
  changes: ChangeSet,
  judged: ProposalRecord,
  projectId: string | null,
  reason: string,
): Promise<void> {
  const proposal = await changes.find("PROPOSAL", judged.id);
  const trial = proposal?.status === "ON_TRIAL" ? proposal.trial : null;
  const terms = (it: Trial | null): unknown => it && [it.sinceRevision, it.guards];
  // Another server may have stopped it meanwhile, or someone may have changed it.
  if (!proposal || !trial || !isDeepStrictEqual(terms(trial), terms(judged.trial))) return;
  const records = await recordsOfTrial(changes, proposal);
  if (projectId === null) return void endTrial(changes, proposal, records, "GUARD", reason);
  if (!isServedIn(records, projectId) || !(await changes.find("PROJECT", projectId))) return;

  // With a change that a limited token can't see, the commit's note and its figures are hidden from it too.
  const excludedProjectIds = [...trial.excludedProjectIds, projectId];
  const noted = changes.put("PROPOSAL", proposal, { ...proposal, trial: { ...trial, excludedProjectIds } });
  const left = excludeProjects(changes, records, [projectId]);
  if (!isServedIn(left, null)) endTrial(changes, noted, left, "GUARD", reason);
}
