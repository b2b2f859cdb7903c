import type { Problem } from "@reins/agent-defs";
import { projectKeys } from "../configs/around-changes.ts";
import { describeLayer } from "../core/cascade/describe-layer.ts";
import { quote, Refusal, ReinsError } from "../core/errors.ts";
import type { LayerRecord } from "../core/records.ts";
import type { Change, ChangeSet } from "./change-set.ts";
import type { Db } from "../database/database.ts";
import { placeOf } from "./append.ts";

/** `record` is the one at fault, as it was handed to the change set. */
export type RecordProblem = Problem & { record?: { id: string }; kind?: Change["kind"] };

export const MAX_PROBLEMS = 100;

/** Gathers the problems of many records, so that one answer has them all and says whose each is. */
export class Findings {
  readonly #errors: [Change, Problem][] = [];
  readonly #warnings: [Change, Problem][] = [];

  constructor(
    private readonly tx: Db,
    private readonly changes: ChangeSet,
  ) {}

  add(change: Change, found: Problem | ReinsError): void {
    const problem = found instanceof ReinsError ? found.toProblem() : found;
    const list = problem.severity === "ERROR" ? this.#errors : this.#warnings;
    if (list.length < MAX_PROBLEMS) list.push([change, problem]);
  }

  /** Runs a rule that throws to refuse, and may return warnings. */
  async check(change: Change, rule: () => Promise<Problem[]> | Promise<void>): Promise<void> {
    const problems = await rule().catch(problemsOf);
    for (const problem of problems ?? []) this.add(change, problem);
  }

  async refuseOnErrors(): Promise<void> {
    if (this.#errors.length > 0) throw new Refusal(await this.#named(this.#errors));
  }

  warnings(): Promise<RecordProblem[]> {
    return this.#named(this.#warnings);
  }

  async #named(found: [Change, Problem][]): Promise<RecordProblem[]> {
    const places = found.map(([change]) => ({ projectId: placeOf(change).projectId ?? null }));
    const keys = await projectKeys(
      this.tx,
      [...found.map(([change]) => change), ...this.changes.changes],
      places,
    );
    return found.map(([change, problem]) => {
      const subject = describe(change, keys.get(placeOf(change).projectId ?? "") ?? null);
      const message = `${subject.charAt(0).toUpperCase()}${subject.slice(1)}: ${problem.message}`;
      return { ...problem, message, kind: change.kind, record: change.after ?? change.before ?? undefined };
    });
  }
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof ReinsError) return [error.toProblem()];
  throw error;
}

function describe(change: Change, projectKey: string | null): string {
  const record = change.after ?? change.before;
  const project = projectKey === null ? "a deleted project" : `project ${quote(projectKey)}`;
  const { listKey, taskKey, blueprintKey } = placeOf(change);
  switch (change.kind) {
    case "OVERRIDE":
    case "PROFILE":
      return describeLayer(record as LayerRecord, projectKey).replace('project ""', project);
    case "LIST":
      return `list ${quote(listKey ?? "")} in ${project}`;
    case "TASK":
      return `task ${quote(taskKey ?? "")} in ${project}`;
    case "AGENT_TOGGLE":
      return `the switch for ${quote(blueprintKey ?? "")} in ${project}`;
    case "MODEL_REPLACEMENT":
      return `the replacement of model ${quote(record?.id ?? "")}`;
    default:
      return project;
  }
}
