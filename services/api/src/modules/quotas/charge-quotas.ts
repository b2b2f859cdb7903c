import { sql } from "drizzle-orm";
import { quote, ReinsError } from "../../core/errors.ts";
import { formatBytes } from "../../core/limits.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { WrittenChanges } from "../../log/commit.ts";
import type { Tally } from "../../log/meter.ts";
import { allowanceOf, SMALL_EXTRA_BYTES } from "./allowance.ts";
import { chargesOf } from "./charges.ts";
import { allowedBytes, previewCharges, storeCharges, type Usage } from "./usage.ts";

/** The part of its quota that a project may go over by, for writes that take away or finish. */
const RESERVE = 0.25;

/** A smaller write is checked as it is stored, which saves a round trip. A larger one isn't worth taking back. */
const CHECKED_FIRST_BYTES = 64 * 1024;

/** Charges a limited token's write to its projects, and refuses one that takes a project over its quota. */
export async function chargeQuotas(
  changes: ChangeSet,
  written: WrittenChanges,
  note: string | null,
): Promise<Tally | undefined> {
  if (changes.viewer.projects === null) return undefined;
  const charges = chargesOf(changes, written, note);
  if (charges.length === 0) return undefined;

  const sent = JSON.stringify(charges);
  const check = (usages: unknown[]): void => checkUsage(changes, note, usages as Usage[]);
  const makesCommit = written.changes.length > 0;
  const mostBytes = charges.reduce((sum, { bytes }) => sum + bytes, 0);
  if (written.isDryRun || !makesCommit || mostBytes > CHECKED_FIRST_BYTES)
    check((await changes.db.execute(previewCharges(sent))).rows);

  if (makesCommit)
    return { statement: () => storeCharges(sql.placeholder("charges")), values: { charges: sent }, check };
  // An apply that changes no record may still be remembered.
  changes.onSave.push((tx) => tx.execute(storeCharges(sent)));
  return undefined;
}

function checkUsage(changes: ChangeSet, note: string | null, usages: Usage[]): void {
  for (const usage of usages) {
    const allowed = allowedBytes(changes.context.store, usage);
    if (usage.after <= Math.max(allowed, usage.before)) continue;
    const allowance = allowanceOf(changes, note);
    if (allowance === "ALWAYS" || (allowance === "RESERVE" && usage.after <= allowed * (1 + RESERVE)))
      continue;

    const key = changes.viewer.projects?.find(({ id }) => id === usage.projectId)?.key ?? "";
    const stillWorks =
      allowance === "QUOTA"
        ? "Deleting, clearing and finishing runs still work."
        : `Deleting a record, clearing a whole field and finishing a run still work, with at most ${formatBytes(SMALL_EXTRA_BYTES)} of note, metadata or results.`;
    throw new ReinsError(
      "LIMIT_EXCEEDED",
      `This write would take project ${quote(key)} over its storage quota. Ask an ADMIN to raise it, with quotaMb in saveProject. ${stillWorks}`,
    );
  }
}
