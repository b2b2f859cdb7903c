import { nothing } from "lit";
import type { Subject } from "../base/events.ts";
import type { View } from "../base/view.ts";
import { isProposable } from "../editing/target.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import type * as Marks from "./marks/marks.ts";
import { reviewState } from "./review-state.ts";

const withModule = onDemand(() => import("./marks/marks.ts"));

/** Renders with the marks' code, which is downloaded only where some proposal is open or on trial. */
export function withMarks(view: View, subject: Subject, render: (marks: typeof Marks) => unknown): unknown {
  const mayBeProposed = isProposable(subject) && view.read(reviewState).data?.proposals.totalCount;
  return mayBeProposed ? withModule(view, render, showNothing) : nothing;
}

/** Names the proposals that hold one of these fields of a record. Without a path, those that hold any. */
export function proposedMark(view: View, subject: Subject, ...paths: string[]): unknown {
  return withMarks(view, subject, ({ marksAt }) => marksAt(view, subject, paths));
}
