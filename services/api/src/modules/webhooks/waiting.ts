import { ADMIN, type Viewer } from "../../core/access.ts";
import type { RecordKind } from "../../core/records.ts";
import type { ReadDb } from "../../database/database.ts";
import type { Kinds } from "../../log/kinds.ts";
import { newestRevision, type ChangeHeader } from "../../log/read.ts";
import { firstRevision, searchCommits, type LogSearch } from "../../log/search.ts";
import type { Store } from "../../log/store.ts";
import { strandsOf, wantedKinds } from "../history/changes.ts";
import { showerFor } from "../history/history.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { findDelivery } from "./deliveries.ts";
import type { WebhookRecord } from "./table.ts";

// A webhook's queue is a search of the log, by the history's own rules and indexes. So it costs nothing to pass
// over what the webhook has no need of, and what has been erased is never found.

type Filter = Pick<WebhookRecord, "projectId" | "projectKey" | "kinds">;

/** A project's webhook may be a customer's, so it reads what their token would. */
export function viewerOf({ projectId: id, projectKey: key }: Omit<Filter, "kinds">): Viewer {
  if (id === null) return ADMIN;
  return { ...ADMIN, role: "VIEWER", projects: [{ id, key: key ?? "" }], hidePrompts: true };
}

/** Unless it names its kinds, a webhook also tells of proposals, which wait for someone to hear of them. */
function kindsOf(kinds: Kinds, webhook: Filter): RecordKind[] {
  return [...wantedKinds(kinds, webhook), ...(webhook.kinds ? [] : (["PROPOSAL"] as const))];
}

export function searchOf(kinds: Kinds, webhook: Filter): LogSearch {
  return { strands: strandsOf(kinds, viewerOf(webhook), kindsOf(kinds, webhook), null) };
}

/** Gives the same test as the search, for a change that is in memory. */
export function interestOf(
  kinds: Kinds,
  webhook: Filter,
): (change: Pick<ChangeHeader, "kind" | "projectId">) => boolean {
  const [viewer, wanted] = [viewerOf(webhook), new Set(kindsOf(kinds, webhook))];
  return (change) => wanted.has(change.kind) && kinds.isVisible(viewer, change);
}

/** The first commit that the webhook needs in a span of revisions, cut down to the changes that it needs. */
export async function nextCommit(
  store: Store,
  webhook: Filter,
  [from, to]: [number, number],
): Promise<ShownCommit | null> {
  const { db, kinds } = store;
  const search = searchOf(kinds, webhook);
  const revision = await firstRevision(db, { ...search, between: [from, to] });
  if (revision === null) return null;
  const [found] = await searchCommits(db, search, revision + 1, 1);
  if (found?.commit.revision === revision) return showerFor(db, kinds, viewerOf(webhook), search)(found);
  // It has been erased in between.
  return nextCommit(store, webhook, [revision + 1, to]);
}

/** The last commit that the webhook has been sent, or has no need of. */
export async function deliveredUpTo(db: ReadDb, kinds: Kinds, webhook: WebhookRecord): Promise<number> {
  const newest = await newestRevision(db);
  const sentUpTo = (await findDelivery(db, webhook.id))?.sentUpTo ?? newest;
  const waiting = await firstRevision(db, { ...searchOf(kinds, webhook), between: [sentUpTo + 1, newest] });
  return waiting === null ? Math.max(newest, sentUpTo) : waiting - 1;
}
