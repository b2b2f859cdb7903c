import type { Resource, Send } from "../../client/resource.ts";
import { PreviewUndoDocument, type OutcomeFragment } from "./generated/writes.ts";

/** A commit that the person has just made, and may take back. */
export interface Undo extends Pick<Resource<unknown>, "affectedBy"> {
  revision: number;
  /** Saves the dry run, which takes long for a large commit, while nothing can have overtaken the commit. */
  isUntouched?: (send: Send) => Promise<boolean>;
}

/** Nothing where no write was needed. */
export function undoOf(
  answer: { result: OutcomeFragment } | undefined,
  subject: Omit<Undo, "revision">,
): Undo | undefined {
  const revision = answer?.result.revision;
  return revision ? { ...subject, revision } : undefined;
}

/** Whether the commit has been undone elsewhere, or what it changed has changed again. */
export function isOvertaken({ revision, affectedBy, isUntouched }: Undo): Resource<boolean> {
  return {
    key: ["consoleUndo", revision],
    async load(send) {
      if (await isUntouched?.(send)) return false;
      const { errors, changeCount } = (await send(PreviewUndoDocument, { revision })).result;
      return errors.length > 0 ? errors.some(({ code }) => code === "CONFLICT") : changeCount === 0;
    },
    affectedBy,
  };
}
