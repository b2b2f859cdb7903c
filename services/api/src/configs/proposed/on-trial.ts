import { LRUCache } from "lru-cache";
import { memorySize } from "../../core/budget/memory-size.ts";
import type { TrialRecord } from "../../core/records.ts";
import type { RecordReader } from "../../log/record-reader.ts";
import { groupKeys, ProposedOverlay, ProposedParts } from "./overlay.ts";
import { readProposed } from "./read.ts";

const CACHE_BYTES = 64 * 1024 * 1024;
const BYTES_PER_ENTRY = 600;

/** By a trial's `edition` and a project's key. What an edition stands for never changes, so this is never stale. */
const kept = new LRUCache<string, ProposedParts>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ changes }) => BYTES_PER_ENTRY + memorySize(JSON.stringify(changes)),
});

/** An erased project mustn't stay in memory either. */
export function forgetTriedChanges(): void {
  kept.clear();
}

/** The changes that a trial serves to a project's requests. */
export async function overlayOfTrial(
  records: RecordReader,
  { proposal, edition, startedIn }: TrialRecord,
  projectKey: string | null,
): Promise<ProposedOverlay> {
  const groups: ProposedParts[] = [];
  for (const key of groupKeys(projectKey)) {
    let group = kept.get(edition + key);
    if (!group) {
      group = new ProposedParts(records.kinds, await readProposed(records, proposal, startedIn, key));
      kept.set(edition + key, group);
    }
    groups.push(group);
  }
  return new ProposedOverlay(proposal, startedIn, groups);
}
