import { and, eq } from "drizzle-orm";
import type { Context } from "../../graphql/context.ts";
import { anyOf } from "../../log/filter.ts";
import type { Guard, ProposalRecord, Trial } from "../proposals/record.ts";
import { compare, type Comparison } from "./compare.ts";
import { excludedProjectIds, recordsOfTrial } from "./end-trial.ts";
import { readFigures, type Figures } from "./figures.ts";
import { guardsInForce } from "./guards.ts";
import { withoutScoresOf } from "./kept-results.ts";
import { erasing } from "../../log/table.ts";
import { trialResults } from "./table.ts";

/** A trial as the API shows it. Its results are read only when they are selected. */
export interface ShownTrial extends Trial {
  outdated: boolean;
  pausedGuards: Guard[];
  projects(): Promise<string[] | null>;
  excludedProjects(): Promise<string[]>;
  figure<Name extends keyof Figures>(name: Name): Promise<Figures[Name]>;
  metrics(): Promise<Comparison[]>;
}

export function shownTrial(context: Context, proposal: ProposalRecord): ShownTrial | null {
  const { db, records } = context.store;
  if (!proposal.trial) return null;
  const [number, trial] = [proposal.number, { ...proposal.trial, guards: guardsInForce(proposal.trial) }];
  const keysOf = async (ids: string[]): Promise<string[]> =>
    (await records.findAll("PROJECT", { id: anyOf(ids) })).map(({ key }) => key).sort();
  const live = readFigures(db, number, trial);
  let kept: Promise<Figures | null> | undefined;
  const figure = async <Name extends keyof Figures>(name: Name): Promise<Figures[Name]> =>
    (await (kept ??= keptFigures(context, number, trial)))?.[name] ?? live[name]();

  return {
    ...trial,
    outdated: proposal.editedIn > trial.editedIn,
    pausedGuards: trial.percent === 100 ? proposal.trial.guards : [],
    projects: async () => trial.projectIds && keysOf(trial.projectIds),
    excludedProjects: async () => keysOf(excludedProjectIds(trial, await recordsOfTrial(records, proposal))),
    figure,
    metrics: async () => (await figure("metrics")).map((it) => compare(it.metric, it, trial)),
  };
}

async function keptFigures(
  { store: { db } }: Context,
  proposal: number,
  trial: Trial,
): Promise<Figures | null> {
  if (trial.end === null) return null;
  const isOwn = and(eq(trialResults.proposal, proposal), eq(trialResults.sinceRevision, trial.sinceRevision));
  const [row] = await db.select().from(trialResults).where(isOwn);
  if (!row) return null;
  const erased = (await db.select().from(erasing)).flatMap((it) => (it.subject === null ? it.projectId : []));
  return withoutScoresOf(row.figures, erased);
}
