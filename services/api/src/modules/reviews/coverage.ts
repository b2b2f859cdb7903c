import { actorKindOf } from "../../core/actor.ts";
import { groupBy } from "../../core/group-by.ts";
import type { AnyRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { hasHadFile } from "../blueprints/had-file.ts";
import { ruleId, type ReviewRuleRecord } from "./table.ts";

/** A rule, with the first of a set's changes that it covers. */
export interface Covering {
  rule: ReviewRuleRecord;
  change: Change;
}

/** The rules that cover some of a set's changes. What the server does by itself is outside review. */
export async function rulesCovering(changes: ChangeSet): Promise<Covering[]> {
  const { kinds, viewer } = changes;
  if (actorKindOf(viewer.actorId) === "SERVER") return [];
  const covered = [...changes.all.filter((it) => isReviewed(changes, it)), ...(await takeovers(changes))];
  const byProject = groupBy(covered, (it) => kinds.projectOf(it));
  const found = await Promise.all(
    [...byProject].map(async ([projectId, own]) => {
      // A project goes whole by the right to delete it.
      if (projectId !== null && changes.changeTo("PROJECT", projectId)?.after === null) return [];
      return (await rulesOver(changes, projectId)).map((rule) => ({ rule, change: own[0] as Change }));
    }),
  );
  return [...groupBy(found.flat(), ({ rule }) => rule.id).values()].flatMap((alike) => alike.slice(0, 1));
}

/** The rules over a project's records, or with null the global ones. As stored, so that no write lifts its own. */
export async function rulesOver(changes: ChangeSet, projectId: string | null): Promise<ReviewRuleRecord[]> {
  const ids = [...new Set([null, projectId])].map(ruleId);
  const rules = await Promise.all(
    ids.map(async (id) => {
      const change = changes.changeTo("REVIEW_RULE", id);
      return change ? change.before : changes.find("REVIEW_RULE", id);
    }),
  );
  return rules
    .filter((rule) => rule !== null)
    .filter((rule) => rule.projectId === projectId || rule.includeProjects);
}

function isReviewed(changes: ChangeSet, change: Change): boolean {
  const record = recordOf<AnyRecord>(change);
  return (
    changes.kinds.isProposable(change) &&
    changes.kinds.proposingOf(change.kind).isReviewed(change) &&
    !changes.allows("ONLY_SEALED", record) &&
    !changes.allows("REVIEWED", record)
  );
}

/** Code agents are outside review, so one that took the key of a file would be a way around it. */
async function takeovers(changes: ChangeSet): Promise<Change[]> {
  const newCodeAgents = ofKind(changes.all, "BLUEPRINT").filter(
    ({ before, after }) =>
      after?.origin === "WORKER" && before?.origin !== "WORKER" && !changes.allows("REVIEWED"),
  );
  const taken = await Promise.all(newCodeAgents.map((it) => hasHadFile(changes.db, recordOf(it).id)));
  return newCodeAgents.filter((_change, index) => taken[index]);
}
