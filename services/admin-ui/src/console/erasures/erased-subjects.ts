import { filtersOf, withFilter } from "../routes.ts";

/** Those erased since the page was loaded. A page can rewrite an earlier address only when Back returns to it. */
export const erasedSubjects = new Set<string>();

export function withoutErasedSubject(hash: string): string {
  return erasedSubjects.has(filtersOf(hash).get("subject") ?? "") ? withFilter(hash, "subject", "") : hash;
}
