import { withClient } from "../../client/with-client.ts";
import { SettleConflictDocument, type ConflictFragment } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { fieldName } from "../../output/fields.ts";
import { count, print } from "../../output/print.ts";
import { conflictName } from "../../proposals/describe.ts";
import { findChange } from "../../proposals/find-change.ts";
import { readProposal, type Proposal } from "../../proposals/read-proposal.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { settle } from "./command.ts";

export function action(number: number, words: string[], flags: FlagsOf<typeof settle>): Promise<number> {
  const { keep, note, json } = flags;
  return withClient(flags, async (client) => {
    const proposal = await readProposal(client, number);
    const settled = chosenConflicts(proposal, words, flags.field);
    let revision = flags.expectedRevision ?? proposal.revision;
    for (const conflict of settled) {
      const {
        change: { kind, key },
        path,
      } = conflict;
      const input = { proposal: number, kind, key, path, keep, expectedRevision: revision, note };
      const { settleConflict } = await client.request(SettleConflictDocument, { input });
      revision = accepted(settleConflict).revision ?? revision;
      if (!json) print(`Kept the ${keep.toLowerCase()} ${conflictName(conflict)}.`);
    }
    const left = proposal.conflicts.length - settled.length;
    const outdated =
      settled.length > 0 && proposal.reviews.some(({ counts }) => counts)
        ? " The edit has outdated its approvals."
        : "";
    printResult(
      flags,
      { revision, settled, left },
      `Proposal ${number} has ${left === 0 ? "no conflicts" : `${count(left, "conflict")} left`}.${outdated}`,
    );
    return 0;
  });
}

function chosenConflicts(
  { conflicts, changes }: Proposal,
  words: string[],
  field?: string,
): ConflictFragment[] {
  const named = words.length > 0 ? findChange(changes, words) : null;
  const chosen = conflicts
    .filter(({ change }) => !named || (change.kind === named.kind && change.key === named.key))
    .filter(({ path }) => field === undefined || fieldName(path) === field);
  if (chosen.length > 0 || conflicts.length === 0) return chosen;
  throw new Error(
    ["No conflict matches. The proposal has these:", ...conflicts.map(conflictName)].join("\n"),
  );
}
