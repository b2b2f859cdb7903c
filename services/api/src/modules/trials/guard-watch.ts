import { isDeepStrictEqual } from "node:util";
import { and, eq, getTableColumns, sql } from "drizzle-orm";
import type { Services } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import { isOutsideErasedProjects } from "../../log/erasing.ts";
import type { ProposalRecord, Trial } from "../proposals/record.ts";
import { proposals } from "../proposals/table.ts";
import { runs } from "../runs/table.ts";
import { compare } from "./compare.ts";
import { describeBreach } from "./describe-breach.ts";
import { endTrial, excludeProjects, isServedIn, recordsOfTrial } from "./end-trial.ts";
import { readMoments, runsOfTrial, type MetricFigures } from "./figures.ts";

/** A broken guard, in one project or with null in the trial as a whole. */
interface Breach {
  projectId: string | null;
  figures: string;
}

/** Holds running trials against their guards. Every replica does, and the write lock lets only one stop a trial. */
export class GuardWatch {
  /** For each trial, its proposal's revision and its newest run's when it was last looked at. */
  #checked = new Map<number, string>();
  #checkedAt = -1;

  constructor(private readonly services: Services) {}

  /** Looks at the trials that have changed, or have new runs. One that fails doesn't keep the others from their turn. */
  async check(): Promise<void> {
    const { db, feed } = this.services.store;
    const revision = feed.applied;
    if (revision === this.#checkedAt) return;
    const newestRun = sql<
      string | null
    >`(select max(revision)::text from ${runs} where proposal = proposals.number)`;
    const running = await db
      .select({ ...getTableColumns(proposals), newestRun })
      .from(proposals)
      .where(and(eq(proposals.status, "ON_TRIAL"), isOutsideErasedProjects(proposals.projectId)));

    const [before, failures] = [this.#checked, [] as unknown[]];
    this.#checked = new Map();
    for (const proposal of running) {
      const state = `${proposal.revision} ${proposal.newestRun}`;
      try {
        if (proposal.newestRun !== null && before.get(proposal.number) !== state) await this.#guard(proposal);
        this.#checked.set(proposal.number, state);
      } catch (error) {
        failures.push(error);
      }
    }
    for (const error of failures) throw error;
    this.#checkedAt = revision;
  }

  async #guard(proposal: ProposalRecord): Promise<void> {
    const { trial } = proposal;
    if (!trial || trial.guards.length === 0) return;
    for (const breach of await this.#findBreaches(proposal, trial)) {
      const note = `A guard ${breach.projectId === null ? "stopped it" : "took a project out"}: ${breach.figures}`;
      await commit(asServer(this.services, "guards"), { note }, (changes) =>
        stop(changes, proposal, breach, note),
      );
    }
  }

  /** A customer could report any runs, so those of a limited token can take only their own project out of a wider trial. */
  async #findBreaches(proposal: ProposalRecord, trial: Trial): Promise<Breach[]> {
    const { db, records } = this.services.store;
    const metrics = trial.guards.map(({ metric }) => metric);
    const all = runsOfTrial(proposal.number, trial);
    const breachesIn = (parts: Map<string, MetricFigures[]>): Breach[] =>
      [...parts].flatMap(([part, figures]) => {
        const broken = figures
          .map((it) => compare(it.metric, it, trial))
          .find(({ breaksGuard }) => breaksGuard);
        return broken ? [{ projectId: part || null, figures: describeBreach(broken) }] : [];
      });

    if (proposal.projectId !== null) return breachesIn(await readMoments(db, all, { metrics }));
    const whole = breachesIn(await readMoments(db, and(all, sql`not by_limited_token`), { metrics }));
    if (whole.length > 0) return whole;
    const inLimited = sql`project_id in (select project_id from ${runs} where ${all} and by_limited_token)`;
    const inProjects = breachesIn(
      await readMoments(db, and(all, inLimited), { metrics, part: sql`project_id` }),
    );
    const serving = inProjects.length > 0 ? await recordsOfTrial(records, proposal) : [];
    return inProjects.filter(({ projectId }) => isServedIn(serving, projectId));
  }
}

async function stop(
  changes: ChangeSet,
  judged: ProposalRecord,
  { projectId }: Breach,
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
