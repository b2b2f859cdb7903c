import { groupBy } from "../../core/group-by.ts";
import { anyOf } from "../../log/filter.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import type { RunRecord } from "../runs/record.ts";
import { hashSubject, readSalts } from "./subject-hashes.ts";

type Owners = Pick<RunRecord, "projectId" | "projectKey" | "subject">;

/** Tells which of these runs, if it started at a time, an erasure would have taken had it been stored by then. */
export async function erasedRuns(
  records: RecordReader,
  runs: Owners[],
): Promise<(run: Owners, startedAt: number) => boolean> {
  const keys = runs.flatMap(({ projectKey }) => projectKey ?? []);
  const subjects = [...new Set(runs.flatMap(({ subject }) => subject ?? []))];
  const salts = subjects.length === 0 ? [] : await readSalts(records.db);
  const subjectsByHash = new Map(
    salts.flatMap((salt) => subjects.map((subject) => [hashSubject(salt, subject), subject])),
  );
  const found = await records.findAll("ERASURE", [
    { subjectHash: null, projectKey: anyOf(keys) },
    { subjectHash: anyOf(subjectsByHash.keys()) },
  ]);
  const bySubject = groupBy(found, ({ subjectHash }) => subjectsByHash.get(subjectHash ?? "") ?? null);
  const erasedProjects = new Set<string | null>(bySubject.get(null)?.flatMap(({ projectIds }) => projectIds));

  return ({ projectId, projectKey, subject }, startedAt) =>
    erasedProjects.has(projectId) ||
    (subject !== null &&
      (bySubject.get(subject) ?? []).some(
        (erasure) => startedAt <= erasure.erasedAt && (erasure.projectKey ?? projectKey) === projectKey,
      ));
}
