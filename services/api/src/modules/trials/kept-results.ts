import { metricOfScore } from "@reins/prompt/metrics";
import { and, arrayContains, eq, sql, type SQL } from "drizzle-orm";
import type { Db } from "../../database/database.ts";
import { eraseRows, isOutsideErasedProjects, type Eraser } from "../../log/erasing.ts";
import { proposals } from "../proposals/table.ts";
import type { RunStats } from "../run-stats/run-stats.ts";
import { runs } from "../runs/table.ts";
import { readFigures, type Figures } from "./figures.ts";
import { trialResults } from "./table.ts";

/** Stores the results of one ended trial that has some of these runs, before they go. Resolves to whether there was one. */
export async function keepResults(tx: Db, doomedRuns: SQL): Promise<boolean> {
  const isKept = sql`exists (
    select from ${trialResults} where proposal = number and since_revision = (trial ->> 'sinceRevision')::bigint)`;
  const [proposal] = await tx
    .select()
    .from(proposals)
    .where(
      and(
        sql`number = any(array(select proposal from ${runs} where ${doomedRuns})) and status <> 'ON_TRIAL'`,
        sql`trial is not null and not ${isKept}`,
        isOutsideErasedProjects(proposals.projectId),
      ),
    )
    .limit(1);
  if (!proposal?.trial) return false;

  const { number, projectId, trial } = proposal;
  const read = readFigures(tx, number, trial);
  const figures = withoutScoresOf(
    {
      control: await read.control(),
      trial: await read.trial(),
      runsWithoutUnit: await read.runsWithoutUnit(),
      metrics: await read.metrics(),
    },
    [],
  );
  const row = { proposal: number, sinceRevision: trial.sinceRevision, projectId, ...storedAs(figures) };
  await tx.insert(trialResults).values(row).onConflictDoUpdate({ target: trialResults.proposal, set: row });
  return true;
}

/** Without the scores that only one of these projects gave, and without any that `metrics` doesn't list. */
export function withoutScoresOf(figures: Figures, projectIds: string[]): Figures {
  const metrics = figures.metrics.filter(({ soleProjectId }) => !projectIds.includes(soleProjectId ?? ""));
  const cut = (stats: RunStats): RunStats => ({
    ...stats,
    scores:
      stats.scores?.filter(({ name }) => metrics.some(({ metric }) => metric === metricOfScore(name))) ??
      null,
  });
  return { ...figures, metrics, control: cut(figures.control), trial: cut(figures.trial) };
}

function storedAs(figures: Figures): Pick<typeof trialResults.$inferSelect, "figures" | "namingProjectIds"> {
  return { figures, namingProjectIds: [...new Set(figures.metrics.flatMap((it) => it.soleProjectId ?? []))] };
}

/** A wider trial keeps its sums, which name nobody. */
export const eraseResults: Eraser = async (tx, projectId, most) => {
  const own = await eraseRows(trialResults)(tx, projectId, most);
  const naming = await tx
    .select()
    .from(trialResults)
    .where(arrayContains(trialResults.namingProjectIds, [projectId]));
  for (const { proposal, figures } of naming) {
    const left = storedAs(withoutScoresOf(figures, [projectId]));
    await tx.update(trialResults).set(left).where(eq(trialResults.proposal, proposal));
  }
  return own + naming.length;
};
