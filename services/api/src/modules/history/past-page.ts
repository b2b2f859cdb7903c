import type { Page } from "../../core/page.ts";
import type { RecordKind } from "../../core/records.ts";
import type { Context } from "../../graphql/context.ts";
import { firstRevision } from "../../log/search.ts";

/**
 * A page of a project's records. An answer that reads as of a revision takes it from the tables too, unless a later
 * commit has changed one of these kinds there. That is asked after each read, so that none can slip in between.
 */
export async function pageOfProject<Node>(
  { store, past }: Context,
  projectId: string,
  kinds: RecordKind[],
  sources: Record<"fromTables" | "fromLog", () => Promise<Page<Node>>>,
): Promise<Page<Node>> {
  const page = await sources.fromTables();
  if (!past) return page;
  const strands = kinds.flatMap((kind) => [projectId, null].map((id) => ({ kind, projectId: id })));
  const hasChanged = async (): Promise<boolean> =>
    (await firstRevision(store.db, { strands, between: [past.revision + 1, Number.MAX_SAFE_INTEGER] })) !==
    null;
  if (await hasChanged()) return sources.fromLog();
  return {
    ...page,
    async totalCount() {
      const count = await page.totalCount();
      return (await hasChanged()) ? (await sources.fromLog()).totalCount() : count;
    },
  };
}
