import type { Problem } from "@reins/agent-defs/internal";
import { quote, Refusal, ReinsError } from "../core/errors.ts";
import type { AnyRecord, RecordKind } from "../core/records.ts";
import type { ChangeSet } from "./change-set.ts";
import { recordOf, type Change } from "./kind.ts";
import { projectKeys } from "./project-keys.ts";

/** `record` is the one at fault. With a `kind` alone, the fault lies between several records of that kind. */
export type RecordProblem = Problem & { record?: { id: string }; kind?: RecordKind };

export const MAX_PROBLEMS = 100;

/** Gathers the problems of one write, so that one answer has them all. */
export class Findings {
  /** Set by a write of many records, so that each message begins by saying whose it is. */
  namesRecords = false;

  readonly #errors: [Change, Problem][] = [];
  readonly #warnings: [Change, Problem][] = [];
  readonly #general: Problem[] = [];

  constructor(private readonly changes: ChangeSet) {}

  add(change: Change, ...found: (Problem | ReinsError)[]): void {
    for (const problem of found.map((it) => (it instanceof ReinsError ? it.toProblem() : it))) {
      const list = problem.severity === "ERROR" ? this.#errors : this.#warnings;
      if (list.length < MAX_PROBLEMS) list.push([change, problem]);
    }
  }

  /** Adds warnings about the write as a whole. */
  warn(warnings: Problem[]): void {
    this.#general.push(...warnings);
  }

  /** Checks each written record at once, so that their lookups share statements. `check` throws to refuse one. */
  async checkEach<Each extends Change>(
    changes: Each[],
    check: (after: NonNullable<Each["after"]>, before: Each["before"]) => Promise<Problem[]> | Problem[],
  ): Promise<void> {
    const checks = changes.map(async (change) => {
      try {
        if (change.after) this.add(change, ...(await check(change.after, change.before)));
      } catch (error) {
        this.add(change, ...problemsOf(error));
      }
    });
    await Promise.all(checks);
  }

  async refuseOnErrors(): Promise<void> {
    if (this.#errors.length > 0) throw new Refusal(await this.#named(this.#errors));
  }

  async warnings(): Promise<RecordProblem[]> {
    return [...this.#general, ...(await this.#named(this.#warnings))];
  }

  async #named(found: [Change, Problem][]): Promise<RecordProblem[]> {
    if (!this.namesRecords) return found.map(([, problem]) => problem);
    const { kinds } = this.changes;
    const projectIdOf = (change: Change): string | null => kinds.projectOf(change);
    const faulty = found.map(([change]) => change);
    const keys = await projectKeys(this.changes, [...faulty, ...this.changes.all], faulty.map(projectIdOf));
    return found.map(([change, problem]) => {
      const record = recordOf<AnyRecord>(change);
      const key = keys.get(projectIdOf(change) ?? "");
      const project = key === undefined ? "a deleted project" : `project ${quote(key)}`;
      const label = kinds.get(change.kind).label(record, project);
      const message = `${label.charAt(0).toUpperCase()}${label.slice(1)}: ${problem.message}`;
      return { ...problem, message, kind: change.kind, record };
    });
  }
}

export function problemsOf(error: unknown): Problem[] {
  if (error instanceof Refusal) return error.problems;
  if (error instanceof ReinsError) return [error.toProblem()];
  throw error;
}
