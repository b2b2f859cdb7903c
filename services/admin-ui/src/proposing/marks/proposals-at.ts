import type { Subject } from "../../base/events.ts";
import type { View } from "../../base/view.ts";
import { overlaps } from "../../editing/tree.ts";
import { proposedFields, type Held } from "./proposed-fields.ts";

/** The proposals that hold one of these fields of a record. Without a path, those that hold any. */
export function proposalsAt(view: View, subject: Subject, paths: string[]): Held["proposal"][] {
  // An empty path stands for the whole record.
  const isAsked = (held: string): boolean =>
    !held || paths.length === 0 || paths.some((path) => overlaps(path, held));
  const all = view.read(proposedFields(subject)).data ?? [];
  return all.flatMap((held) => (held.paths.some(isAsked) ? held.proposal : []));
}
