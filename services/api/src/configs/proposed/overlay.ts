import type { Definition } from "../../core/definition.ts";
import { groupBy } from "../../core/group-by.ts";
import { idInProject } from "../../core/ids.ts";
import { layOver } from "../../core/proposed-fields.ts";
import type { AnyRecord, RecordKind } from "../../core/records.ts";
import { withoutBlueprints } from "../../core/tidy-override.ts";
import { recordOf, type Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { overlaid, type PartOverlay } from "../overlay.ts";
import { EMPTY_PART, partOf, type Part } from "../parts.ts";
import { readProposed, type ProposedChange } from "./read.ts";

/** A proposal's changes in one project, or its global ones, sorted for lookups. */
export class ProposedParts {
  readonly byRecord: Map<string, ProposedChange>;
  readonly definitions: Definition[];
  readonly forcedDeletions: ProposedChange[];
  readonly #byPart = new Map<string | null, { changes: ProposedChange[]; laid: WeakMap<Part, Part> }>();

  constructor(
    private readonly kinds: Kinds,
    readonly changes: ProposedChange[],
  ) {
    this.byRecord = new Map(changes.map((it) => [it.kind + it.recordId, it]));
    this.definitions = changes.flatMap(({ definition }) => definition ?? []);
    this.forcedDeletions = changes.filter((it) => !it.after && it.exceptions.includes("FORCED"));
    const keyOf = (it: Change): string | null =>
      partOf(kinds, it.kind, kinds.scopeOf(it.kind, recordOf<AnyRecord>(it)));
    for (const [key, own] of groupBy(changes, keyOf))
      this.#byPart.set(key, { changes: own, laid: new WeakMap() });
  }

  touches(key: string): boolean {
    return this.#byPart.has(key);
  }

  /** Field by field, so that what has been committed to a record's other fields applies too. */
  over(key: string, stored: Part): Part {
    const own = this.#byPart.get(key);
    if (!own) return stored;
    const known = own.laid.get(stored);
    if (known) return known;
    const changes = own.changes.map((change) => {
      const live = (stored[change.kind] as AnyRecord[] | undefined)?.find(({ id }) => id === change.recordId);
      const { record } = layOver<AnyRecord>(this.kinds.proposingOf(change.kind), change, live ?? null);
      return { kind: change.kind, before: recordOf<AnyRecord>(change), after: record } as Change;
    });
    const laid = overlaid(stored, changes, "after");
    own.laid.set(stored, laid);
    return laid;
  }
}

/** A proposal as the requests of one project see it. */
export class ProposedOverlay implements PartOverlay {
  constructor(
    readonly proposal: number,
    /** The one that its changes were read at. */
    readonly revision: number,
    private readonly groups: ProposedParts[],
  ) {}

  /** As it stood at a revision. */
  static async read(
    records: RecordReader,
    proposal: number,
    revision: number,
    projectKey: string | null | undefined,
  ): Promise<ProposedOverlay> {
    const groups = groupKeys(projectKey).map(
      async (key) => new ProposedParts(records.kinds, await readProposed(records, proposal, revision, key)),
    );
    return new ProposedOverlay(proposal, revision, await Promise.all(groups));
  }

  get definitions(): Definition[] {
    return this.groups.flatMap((group) => group.definitions);
  }

  touches(key: string): boolean {
    return this.groups.some((group) => group.touches(key));
  }

  changeTo(kind: RecordKind, id: string): ProposedChange | undefined {
    return this.groups.find(({ byRecord }) => byRecord.has(kind + id))?.byRecord.get(kind + id);
  }

  over(key: string, stored: Part): Part {
    const part = this.groups.reduce((beneath, group) => group.over(key, beneath), stored);
    return this.groups.some((it) => it.forcedDeletions.length > 0) ? this.#withoutDependents(part) : part;
  }

  /** What a forced deletion will take along at the release. A proposal holds no tasks, nor their overrides. */
  #withoutDependents(part: Part): Part {
    const deletions = this.groups.flatMap((it) => it.forcedDeletions);
    const idsOf = (kind: RecordKind): Set<string> =>
      new Set(deletions.flatMap((it) => (it.kind === kind ? it.recordId : [])));
    const [task] = part.TASK ?? [];
    if (task?.listKey != null && idsOf("LIST").has(idInProject(task.projectId, task.listKey)))
      return EMPTY_PART;
    const keys = idsOf("BLUEPRINT");
    return { ...part, OVERRIDE: part.OVERRIDE?.flatMap((it) => withoutBlueprints(it, keys) ?? []) };
  }
}

/** The global changes, and a project's. */
export function groupKeys(projectKey: string | null | undefined): string[] {
  return projectKey ? ["", projectKey] : [""];
}
