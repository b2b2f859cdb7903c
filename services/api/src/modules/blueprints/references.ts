import type { Problem } from "@reins/agent-defs/internal";
import { blueprintWarnings } from "../../core/blueprint-health.ts";
import { blueprintNotFound, quote, ReinsError } from "../../core/errors.ts";
import type { BlueprintRecord } from "../../core/records.ts";
import { anyOf } from "../../log/filter.ts";
import type { Link, Reference } from "../../log/kind.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { requireBlueprint } from "./find-blueprint.ts";

/** The reference of a record that is about one blueprint, and goes with it. */
export const ofBlueprint: Reference<{ blueprintKey: string }, "BLUEPRINT"> = {
  to: "BLUEPRINT",
  linksOf: ({ blueprintKey }) => [linkToBlueprint(blueprintKey, "")],
  filter: (blueprints) => ({ blueprintKey: anyOf(blueprints.map(({ id }) => id)) }),
  inUse: blueprintInUse,
  onDelete: "DELETE",
};

export function blueprintInUse({ id }: BlueprintRecord): ReinsError {
  return new ReinsError("IN_USE", `Blueprint ${quote(id)} is still used. Use deleteBlueprint with force.`);
}

export function linkToBlueprint(key: string, path: string): Link {
  return { ids: [key], missing: () => blueprintNotFound(key, path) };
}

/** For a record that starts to use a blueprint: what is wrong with that one's file or workers. */
export async function warningsOfBlueprint(records: RecordReader, key: string): Promise<Problem[]> {
  return blueprintWarnings(await requireBlueprint(records, key));
}
