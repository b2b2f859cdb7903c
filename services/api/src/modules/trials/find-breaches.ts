import { scoreNameOf } from "@reins/prompt/metrics";
import { and, isNotNull, isNull, or, sql, type SQL } from "drizzle-orm";
import { isAnyOf } from "../../database/bulk.ts";
import type { ReadDb } from "../../database/database.ts";
import type { ProposalRecord, Trial } from "../proposals/record.ts";
import type { RunRecord } from "../runs/record.ts";
import { runs } from "../runs/table.ts";
import { compare, hasEnoughUnits } from "./compare.ts";
import { describeBreach } from "./describe-breach.ts";
import { runsOfTrial } from "./figures.ts";
import { readMoments, type MetricFigures } from "./moments.ts";

/** A broken guard, in one project or with null in the trial as a whole. */
export interface Breach {
  projectId: string | null;
  figures: string;
}

/** A customer could report anything, so what a limited token has said can take only its own project out of a wider trial. */
export async function findBreaches(
  db: ReadDb,
  { number, projectId }: ProposalRecord,
  trial: Trial,
): Promise<Breach[]> {
  const metrics = trial.guards.map(({ metric }) => metric);
  const all = runsOfTrial(number, trial);
  const limited =
    projectId !== null
      ? []
      : await db
          .selectDistinct({ projectId: runs.projectId, wrote: runs.byLimitedToken })
          .from(runs)
          .where(and(all, isNotNull(runs.byLimitedToken)));
  if (limited.length === 0) return breachesIn(await readMoments(db, all, { metrics }), trial);

  const projectsThat = (...wrote: RunRecord["byLimitedToken"][]): string[] =>
    limited.flatMap((it) => (wrote.includes(it.wrote) ? (it.projectId ?? []) : []));
  // The whole project goes, or the token could choose which of the host's own runs are left in each arm.
  const trusted = (...spoilers: RunRecord["byLimitedToken"][]): SQL | undefined =>
    and(
      all,
      sql`by_limited_token is distinct from 'RUN'`,
      or(isNull(runs.projectId), sql`not ${isAnyOf(runs.projectId, projectsThat(...spoilers))}`),
    );
  const pools: [SQL | undefined, string[]][] = [
    [trusted("RESULTS"), metrics.filter((metric) => scoreNameOf(metric) === null)],
    [trusted("RESULTS", "SCORES"), metrics.filter((metric) => scoreNameOf(metric) !== null)],
  ];
  for (const [where, own] of pools) {
    const whole = own.length > 0 ? breachesIn(await readMoments(db, where, { metrics: own }), trial) : [];
    if (whole.length > 0) return whole;
  }
  const inProjects = and(all, isAnyOf(runs.projectId, projectsThat("RUN", "RESULTS", "SCORES")));
  return breachesIn(await readMoments(db, inProjects, { metrics, part: sql`project_id` }), trial);
}

function breachesIn(parts: Map<string, MetricFigures[]>, trial: Trial): Breach[] {
  const tested = [...parts].filter(([, figures]) => figures.some(hasEnoughUnits));
  return tested.flatMap(([part, figures]) => {
    const broken = figures
      .map((it) => compare(it.metric, it, trial, tested.length))
      .find((it) => it.breaksGuard);
    return broken ? [{ projectId: part || null, figures: describeBreach(broken) }] : [];
  });
}
