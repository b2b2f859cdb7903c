import { counted, warning } from "../../core/errors.ts";
import { badInput, patched, type Patch } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Context } from "../../graphql/context.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf } from "../../log/filter.ts";
import { projectKeys } from "../../log/project-keys.ts";
import { projectIdOf } from "../scopes/lookups.ts";
import { ruleId, type ReviewRuleRecord } from "./table.ts";

export type ShownRule = ReviewRuleRecord & { projectKey: string | null };

/** The global one first, then the projects' by key. */
export async function listReviewRules({ store: { records }, viewer }: Context): Promise<ShownRule[]> {
  const own = viewer.projects && anyOf([null, ...viewer.projects.map(({ id }) => id)]);
  const rules = await records.findAll("REVIEW_RULE", { projectId: own ?? undefined });
  const keys = await projectKeys(
    records,
    [],
    rules.map(({ projectId }) => projectId),
  );
  return rules
    .map((rule) => ({ ...rule, projectKey: keys.get(rule.projectId ?? "") ?? null }))
    .sort((a, b) => ((a.projectKey ?? "") < (b.projectKey ?? "") ? -1 : 1));
}

export async function setReviewRule(
  changes: ChangeSet,
  input: { project?: string | null; approvals: number; includeProjects?: Patch<boolean> },
): Promise<{ rule: ShownRule | null }> {
  const { approvals, project = null } = input;
  if (approvals < 0 || approvals > LIMITS.approvals)
    throw badInput("/approvals", `must be from 1 to ${LIMITS.approvals}, or 0 to remove the rule.`);
  if (project !== null && input.includeProjects)
    throw badInput("/includeProjects", "belongs to the global rule. Leave out the project to set it.");
  const projectId = await projectIdOf(changes, changes.viewer, project);
  const current = await changes.find("REVIEW_RULE", ruleId(projectId));
  if (approvals === 0) {
    changes.remove("REVIEW_RULE", [current]);
    return { rule: null };
  }
  const includeProjects = patched(input.includeProjects, current?.includeProjects) ?? false;
  const rule = changes.put("REVIEW_RULE", current, {
    id: ruleId(projectId),
    projectId,
    approvals,
    includeProjects,
  });
  if (changes.all.length > 0) await warnOfTrials(changes, projectId);
  return { rule: { ...rule, projectKey: project } };
}

async function warnOfTrials(changes: ChangeSet, projectId: string | null): Promise<void> {
  const filter = { projectId: projectId === null ? undefined : anyOf([null, projectId]), isExcluded: false };
  const running = new Set((await changes.findAll("TRIAL", filter)).map(({ proposal }) => proposal));
  const message = `The rule doesn't stop the ${counted(running.size, "trial")} under way. A release or another percent will need the approvals.`;
  if (running.size > 0) changes.findings.warn([warning("TRIALS_GO_ON", message)]);
}
