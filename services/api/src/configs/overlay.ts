import { groupBy } from "../core/group-by.ts";
import type { AnyRecord } from "../core/records.ts";
import { recordOf, type Change } from "../log/kind.ts";
import type { Kinds } from "../log/kinds.ts";
import { partOf, type Part } from "./parts.ts";

export type Side = "before" | "after";

export type Sides<Value> = Record<Side, Value>;

export function onBothSides<Value>(each: (side: Side) => Value): Sides<Value> {
  return { before: each("before"), after: each("after") };
}

/** The records, with each changed one as it is on one side of its change. */
export function overlaid(records: Part, changes: Change[], side: Side): Part {
  const result: Record<string, AnyRecord[]> = { ...records };
  for (const [kind, changed] of groupBy(changes, (change) => change.kind)) {
    const ids = new Set(changed.map((change) => recordOf<AnyRecord>(change).id));
    const kept = result[kind]?.filter(({ id }) => !ids.has(id)) ?? [];
    result[kind] = [...kept, ...changed.flatMap((change): AnyRecord | [] => change[side] ?? [])];
  }
  return result;
}

export interface PartOverlay {
  over(key: string, stored: Part): Part;
}

/** Changes to lay over stored parts. It is sorted once, and then costs one lookup for each part that is read. */
export class Overlay implements PartOverlay {
  readonly #byPart: Map<string | null, Change[]>;

  constructor(
    kinds: Kinds,
    changes: Change[],
    private readonly side: Side = "after",
  ) {
    this.#byPart = groupBy(changes, (change) =>
      partOf(kinds, change.kind, kinds.scopeOf(change.kind, recordOf<AnyRecord>(change))),
    );
  }

  over(key: string, stored: Part): Part {
    const changes = this.#byPart.get(key);
    return changes ? overlaid(stored, changes, this.side) : stored;
  }
}
