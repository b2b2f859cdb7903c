import { LRUCache } from "lru-cache";
import { memorySize } from "../../core/budget/memory-size.ts";
import type { TrialRecord } from "../../core/records.ts";
import { sharedReads } from "../../database/reading/shared-reads.ts";
import type { Kinds } from "../../log/kinds.ts";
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

/** The start of a trial makes thousands of subscriptions ask for the same at once. */
const readGroup = sharedReads((db, asked: { kinds: Kinds; trial: TrialRecord; key: string }[]) => {
  const reads = new Map<string, Promise<ProposedParts>>();
  const groups = asked.map(({ kinds, trial, key }) => {
    const name = trial.edition + key;
    const read =
      reads.get(name) ??
      readProposed({ db, kinds }, trial.proposal, trial.startedIn, key).then((changes) => {
        const group = new ProposedParts(kinds, changes);
        kept.set(name, group);
        return group;
      });
    reads.set(name, read);
    return read;
  });
  return Promise.all(groups);
});

/** The changes that a trial serves to a project's requests. */
export async function overlayOfTrial(
  { db, kinds }: RecordReader,
  trial: TrialRecord,
  projectKey: string | null,
): Promise<ProposedOverlay> {
  const groups: ProposedParts[] = [];
  for (const key of groupKeys(projectKey))
    groups.push(kept.get(trial.edition + key) ?? (await readGroup(db, { kinds, trial, key })));
  return new ProposedOverlay(trial.proposal, trial.startedIn, groups);
}
