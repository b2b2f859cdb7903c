import { ofKind } from "../../log/kind.ts";
import { changeAt } from "../../log/read.ts";
import { searchChanges } from "../../log/search.ts";
import type { Store } from "../../log/store.ts";
import type { ShownCommit } from "../history/shown-commit.ts";
import { eventOf, type ProposalEvent } from "../proposals/events.ts";
import type { WebhookRecord } from "./table.ts";
import { searchOf } from "./waiting.ts";

/** What a webhook is told of one commit, with the console's links. */
export interface News {
  commit: ShownCommit;
  url: string;
  proposals: (ProposalEvent & { url: string })[];
}

/** One commit can end the trials of many proposals. */
const LISTED_PROPOSALS = 25;

/** What a commit did to the proposals that a webhook hears of. They may lie behind thousands of other changes. */
export async function proposalEvents(
  { db, kinds, records }: Store,
  webhook: WebhookRecord,
  revision: number,
): Promise<ProposalEvent[]> {
  const strands = searchOf(kinds, webhook).strands.filter(({ kind }) => kind === "PROPOSAL");
  if (strands.length === 0) return [];
  const [headers = []] = await searchChanges(db, { strands }, [
    { revision, start: 0, limit: LISTED_PROPOSALS },
  ]);
  const changes = await Promise.all(headers.map((header) => changeAt(records, header)));
  return ofKind(changes, "PROPOSAL").flatMap(({ before, after }) => (after ? eventOf(before, after) : []));
}
