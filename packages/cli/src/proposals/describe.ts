// The words for a proposal, which the terminal and the Markdown share.
import type {
  ConflictFragment,
  ProposalStatus,
  ReachFragment,
  TrialFragment,
} from "../generated/operations.ts";
import { actorText } from "../output/actors.ts";
import { describeChange } from "../output/change-kinds.ts";
import { fieldName, valueText, VERDICTS } from "../output/fields.ts";
import { lineOf, linesOf, type Line } from "../output/lines.ts";
import { count, listed, localTime } from "../output/print.ts";
import { numberText } from "../output/results.ts";
import { guardText } from "./metrics.ts";
import type { Proposal } from "./read-proposal.ts";

export function statusText(status: ProposalStatus): string {
  return status.toLowerCase().replaceAll("_", " ");
}

/** Such as "on trial at 10%" or "released as revision 57". */
export function standingText({ status, releasedIn, trial, blockers }: Proposal): string {
  if (releasedIn)
    return `released as revision ${releasedIn.revision}${releasedIn.forced ? " by force, without its approvals" : ""}`;
  if (status === "ON_TRIAL" && trial) return `on trial at ${trial.percent}%`;
  if (status !== "OPEN") return statusText(status);
  if (trial?.end === "GUARD" && !trial.outdated) return "open, and a guard has stopped its trial";
  return blockers.length > 0 ? "open, and blocked" : "open, and can be tried or released";
}

/**
 * Such as "38 projects and 4,112 tasks". Null where there is nothing to count: "0 projects" would read as "no effect",
 * though workers that name no project get the change.
 */
export function reachText(impact: ReachFragment | null): string | null {
  if (!impact) return null;
  const { changedProjects, changedTasks, shieldedTasks } = impact;
  if (changedProjects + changedTasks + shieldedTasks === 0) return null;
  const many = (number: number, noun: string): string =>
    count(number, noun).replace(/\d+/, numberText(number));
  const shielded = shieldedTasks > 0 ? `; a nearer layer keeps ${many(shieldedTasks, "task")} as before` : "";
  return `${many(changedProjects, "project")} and ${many(changedTasks, "task")}${shielded}`;
}

/** The end of a sentence, such as ", reaching 1 project and 2 tasks". */
export function reachingText(impact: ReachFragment | null): string {
  const reach = reachText(impact);
  return reach ? `, reaching ${reach}` : "";
}

/** Such as "10% in shop and blog". */
export function servedText({ percent, projects, excludedProjects }: TrialFragment): string {
  const left = excludedProjects.length > 0 ? `, which ${listed(excludedProjects)} left` : "";
  return `${percent}% in ${projects ? listed(projects) : "all projects"}${left}`;
}

export function guardsText({ guards }: TrialFragment): string {
  if (guards.length === 0) return "It has no guard, so only a person can stop it.";
  return `A guard stops it once it is clearly worse ${guards.map(guardText).join(", or ")}.`;
}

export function reviewLines({ reviews, status }: Proposal): Line[] {
  return reviews.flatMap(({ author, verdict, comment, at, outdated, counts }) => {
    const isUncounted = verdict === "APPROVE" && !counts && (status === "OPEN" || status === "ON_TRIAL");
    const remark = outdated ? " (before the last edit)" : isUncounted ? " (doesn't count)" : "";
    const heading = `${localTime(at)}  ${VERDICTS[verdict]}${remark}  ${actorText(author)}`;
    return [lineOf(heading, outdated ? "dim" : undefined), ...linesOf(comment, "  > ")];
  });
}

/** Such as "model of global override". */
export function conflictName({ change, path }: ConflictFragment): string {
  return path === "" ? describeChange(change) : `${fieldName(path)} of ${describeChange(change)}`;
}

export function conflictLines(conflict: ConflictFragment): Line[] {
  const { path, base, live, proposed } = conflict;
  const side = (label: string, value: unknown): Line[] => {
    const text = value === null ? (path === "" ? "(doesn't exist)" : "(not set)") : valueText(path, value);
    return text
      .split(/\r?\n/)
      .map((line, index) => lineOf(`  ${(index === 0 ? label : "").padEnd(10)}${line}`.trimEnd()));
  };
  return [
    lineOf(conflictName(conflict), "yellow"),
    ...side("was", base),
    ...side("live", live),
    ...side("proposed", proposed),
  ];
}

export function settleAdvice({ number, status }: Proposal): string[] {
  return [
    ...(status === "ON_TRIAL" ? [`First end the trial: reins stop ${number}`] : []),
    `To write over the live values: reins settle ${number} --keep proposed`,
    `To leave them as they are:     reins settle ${number} --keep live`,
  ];
}
