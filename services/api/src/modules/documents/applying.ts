import type { Problem } from "@reins/agent-defs/internal";
import { childPointer } from "@reins/settings";
import { entriesOf, type Part } from "../../configs/parts.ts";
import { Refusal } from "../../core/errors.ts";
import type { RecordKind, Records } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { MAX_PROBLEMS, problemsOf } from "../../log/findings.ts";
import type { ConfigDocument } from "./format.ts";
import type { Wish } from "./merge-record.ts";

/** Where each record is in the document, by its kind and id. */
export type Pointers = Map<string, string>;

/** A document on its way into a change set. */
export class Applying {
  readonly warnings: Problem[] = [];
  readonly wishes: Wish[] = [];
  /** The warnings that hold only if a stored secret does go, by kind and id. */
  readonly secretWarnings: {
    kind: "OVERRIDE" | "PROFILE";
    id: string;
    pointer: string;
    problems: Problem[];
  }[] = [];
  /** The overrides that say that the profile they choose is missing. */
  readonly missingProfiles = new Set<string>();
  /** The key of each default profile that is stored and won't be pruned, by its id without that key. */
  readonly storedDefaults = new Map<string, string>();
  /** The ids of the document's tasks that someone has deleted. */
  deletedTasks = new Set<string>();
  readonly #errors: Problem[] = [];
  readonly #stored = new Map<string, object>();

  constructor(
    readonly changes: ChangeSet,
    readonly document: ConfigDocument,
    readonly pointers: Pointers,
  ) {}

  remember(records: Part): void {
    for (const [kind, rows] of entriesOf(records))
      for (const row of rows) this.#stored.set(kind + row.id, row);
  }

  stored<Kind extends RecordKind>(kind: Kind, id: string): Records[Kind] | null {
    return (this.#stored.get(kind + id) as Records[Kind] | undefined) ?? null;
  }

  /** Notes what the document says of a record. mergeDocument() decides what becomes of it. */
  wish<Kind extends RecordKind>(wish: Wish<Kind>): void {
    if (wish.pointer !== null) this.pointers.set(wish.kind + wish.id, wish.pointer);
    this.wishes.push(wish);
  }

  lacks(kind: RecordKind, id: string): boolean {
    return !this.pointers.has(kind + id);
  }

  /** Runs the rules for one entry, whose problems then point into the document. */
  async at(pointer: string, read: (() => Promise<Problem[]>) | (() => void)): Promise<void> {
    let problems: Problem[];
    try {
      problems = (await read()) ?? [];
    } catch (error) {
      problems = problemsOf(error);
    }
    for (const problem of problems) {
      const list = problem.severity === "ERROR" ? this.#errors : this.warnings;
      if (list.length < MAX_PROBLEMS) list.push({ ...problem, path: pointer + (problem.path ?? "") });
    }
  }

  refuseOnErrors(): void {
    if (this.#errors.length > 0) throw new Refusal(this.#errors);
  }
}

/** Goes through one of the document's mappings at once, so that the entries' lookups share queries. */
export async function eachEntry<Value>(
  entries: Map<string, Value> | null | undefined,
  pointer: string,
  read: (key: string, value: Value, pointer: string) => Promise<void>,
): Promise<void> {
  await Promise.all([...(entries ?? [])].map(([key, value]) => read(key, value, childPointer(pointer, key))));
}
