import type { Viewer } from "../core/access.ts";
import type { AnyRecord, RecordKind, Records } from "../core/records.ts";
import type { Condition, Filter } from "./filter.ts";
import {
  recordOf,
  type Change,
  type Kind,
  type Proposing,
  type RecordScope,
  type Reference,
} from "./kind.ts";
import type { WriteHooks } from "./write-hooks.ts";

const NOWHERE: RecordScope = {
  projectId: null,
  projectKey: null,
  listKey: null,
  taskKey: null,
  blueprintKey: null,
  profileKey: null,
  snippetKey: null,
};

/** A reference, with the kind that declares it. */
export interface Referrer {
  kind: RecordKind;
  reference: Reference<AnyRecord>;
}

/** The list of kinds, which is handed to everything that works on all of them. */
export class Kinds {
  readonly all: Kind[];
  readonly #byName: Map<RecordKind, Kind>;

  constructor(
    all: { [Name in RecordKind]: Kind<Name> }[RecordKind][],
    readonly hooks: WriteHooks,
  ) {
    this.all = all as unknown as Kind[];
    this.#byName = new Map(this.all.map((kind) => [kind.name, kind]));
  }

  get names(): RecordKind[] {
    return [...this.#byName.keys()];
  }

  get<Name extends RecordKind>(name: Name): Kind<Name> {
    const kind = this.#byName.get(name);
    if (!kind) throw new Error(`The kind ${name} isn't in modules/index.ts.`);
    return kind as unknown as Kind<Name>;
  }

  /** Only a project and a run hold their project's key, and only a task its list's: it may move. */
  scopeOf(name: RecordKind, record: object): RecordScope {
    const scope = { ...NOWHERE };
    for (const [key, field] of Object.entries(this.get(name).scope)) {
      scope[key as keyof RecordScope] = Reflect.get(record, field) as string | null;
    }
    if (name !== "TASK" && scope.taskKey !== null) scope.listKey = null;
    return scope;
  }

  /** Null for a change to a global record. */
  projectOf(change: Change): string | null {
    return this.scopeOf(change.kind, recordOf<AnyRecord>(change)).projectId;
  }

  /** Whether the viewer may know of a change. */
  isVisible(viewer: Viewer, { kind, projectId }: { kind: RecordKind; projectId: string | null }): boolean {
    return this.get(kind).access.read(viewer, projectId);
  }

  /** Whether the viewer may know of a record. */
  showsRecord(viewer: Viewer, kind: RecordKind, record: object): boolean {
    const { access } = this.get(kind);
    const { projectId } = this.scopeOf(kind, record);
    return access.read(viewer, projectId) || (access.owns?.(viewer, record as AnyRecord) ?? false);
  }

  /** Whether a proposal can hold the change. */
  isProposable(change: Change): boolean {
    const { proposing } = this.get(change.kind);
    return proposing !== null && !proposing.leavesOut?.(recordOf<AnyRecord>(change));
  }

  /** For a kind that a proposal holds a change of. */
  proposingOf(name: RecordKind): Proposing<AnyRecord> {
    const { proposing } = this.get(name);
    if (!proposing) throw new Error(`No proposal holds the kind ${name}.`);
    return proposing;
  }

  /** A record from the log, in today's shape. */
  upgrade<Name extends RecordKind>(name: Name, logged: unknown): Records[Name] | null {
    return logged == null ? null : this.get(name).upgrade(logged);
  }

  referrersOf(name: RecordKind): Referrer[] {
    return this.all.flatMap(({ name: kind, references }) =>
      references.filter(({ to }) => to === name).map((reference) => ({ kind, reference })),
    );
  }
}

/** A filter on what records belong to, in the kind's own fields. A key that the kind lacks is left out. */
export function inScope(
  { scope }: Kind,
  wanted: Partial<Record<keyof RecordScope, string | null | Condition>>,
): Filter<AnyRecord> {
  return Object.fromEntries(
    Object.entries(scope).map(([key, field]) => [field, wanted[key as keyof RecordScope]]),
  );
}
