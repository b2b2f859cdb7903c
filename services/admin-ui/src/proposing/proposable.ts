import type { Subject } from "../base/events.ts";
import type { Send } from "../client/resource.ts";
import type { Problem } from "../editing/target.ts";

/** Fields to spread over a mutation's input, after its own. Without any, the write is a direct one. */
export interface WriteMode {
  dryRun?: true;
  proposal?: number;
  /** Takes the live record's revision out, as an open proposal may hold the record at one of its own. */
  expectedRevision?: undefined;
}

export interface Outcome {
  errors: Problem[];
  warnings?: Problem[];
}

/** A write that can go into a proposal. */
export interface Proposable {
  /** The project of all that it changes. A new proposal belongs to it. */
  project: string | undefined;
  /** What `reins-proposed` and `reins-error` say of it. Absent for what only the console writes. */
  subject?: Subject;
  fields?: string[];
  /** Anything else that the person should know before they propose it. */
  note?: string;
  write(send: Send, mode: WriteMode): Promise<Outcome>;
  /** Called as soon as the proposal holds it. */
  onProposed?(): void;
}

/** What is wrong with a dry run's write itself. Under a rule, the server adds that it needs a review. */
export function refusalsOf<Refusal extends { code: string }>({ errors }: { errors: Refusal[] }): Refusal[] {
  return errors.filter(({ code }) => code !== "REVIEW_REQUIRED");
}

/** What a dry run tells of review rules and trials. */
export interface Outlook {
  needsReview: boolean;
  warnings?: Problem[];
}

export function outlookOf(dryRun: Outcome): Outlook {
  return { needsReview: refusalsOf(dryRun).length < dryRun.errors.length, warnings: dryRun.warnings };
}
