import { and, eq } from "drizzle-orm";
import { layersAround, placeOfLayer } from "../../configs/around-changes.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { lockedWrites, writtenParts } from "../../core/cascade/locked-writes.ts";
import { quote, Refusal, ReinsError } from "../../core/errors.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import type { Context } from "../../graphql/context.ts";
import type { Change, ChangeSet } from "../../log/change-set.ts";
import { changes as log } from "../../log/table.ts";
import { checkLocksAreKept } from "./check-locks-kept.ts";

const MAX_LISTED = 100;

/** Judges a finished change set, so that a direct write, a revert and an import obey the same locks. */
export async function checkLocks(context: Context, tx: Db, changes: ChangeSet): Promise<void> {
  // A blueprint's change only encrypts, drops or brings back what was stored for it.
  if (changes.ofKind("BLUEPRINT").length > 0) return;
  if (context.viewer.role !== "ADMIN") await checkLocksAreKept(context, tx, changes);

  const restored = await restoredProjects(tx, changes);
  const writes = [...changes.ofKind("OVERRIDE"), ...changes.ofKind("PROFILE")].flatMap(
    ({ before, after }) => {
      if (!after || restored.has(after.projectId)) return [];
      const { paths, blueprints } = writtenParts(before, after);
      return paths.length + blueprints.length > 0
        ? [{ before, after, blueprints, place: placeOfLayer(after) }]
        : [];
    },
  );
  if (writes.length === 0) return;

  const around = await layersAround(
    context.store,
    tx,
    { changes: changes.changes.map(withoutNewLocks), content: changes.content },
    writes.flatMap(({ place, blueprints }) => [
      place,
      ...blueprints.map((blueprintKey) => ({ ...place, blueprintKey })),
    ]),
  );
  const problems = writes.flatMap(({ before, after, place }) => {
    const layers = around.after(place);
    if (!layers) return [];
    return lockedWrites(layers, before, after).map(({ path, holder }) => {
      const [by, writer] = [holder, after].map((layer) => describeLayer(layer, layers.projectKey));
      const message = `${quote(path)} is locked by ${by}, so ${writer} can't set it. Leave it out, or have an ADMIN remove the lock.`;
      return { ...new ReinsError("LOCKED", message, path).toProblem(), record: after };
    });
  });
  if (problems.length > 0) throw new Refusal(problems.slice(0, MAX_LISTED));
}

/** A lock doesn't refuse what arrives with it: an export holds the values that were stored before their lock. */
function withoutNewLocks(change: Change): Change {
  if ((change.kind !== "OVERRIDE" && change.kind !== "PROFILE") || !change.after) return change;
  const locks = change.after.locks.filter((path) => change.before?.locks.includes(path));
  return { ...change, after: { ...change.after, locks } } as Change;
}

/** A deleted project comes back whole, with the values that a lock leaves unused. */
async function restoredProjects(tx: Db, changes: ChangeSet): Promise<Set<string | null>> {
  const created = changes
    .ofKind("PROJECT")
    .flatMap(({ before, after }) => (after && !before ? [after.id] : []));
  if (created.length === 0 || changes.changes.length === 1) return new Set();
  const logged = await tx
    .selectDistinct({ id: log.recordId })
    .from(log)
    .where(and(isAnyOf(log.recordId, created), eq(log.kind, "PROJECT")));
  return new Set(logged.map(({ id }) => id));
}
