import { layersOnSide, scopeOfLayer } from "../../configs/around-changes.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { lockedWrites, writtenParts } from "../../core/cascade/locked-writes.ts";
import { quote, Refusal, ReinsError } from "../../core/errors.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { MAX_PROBLEMS, type RecordProblem } from "../../log/findings.ts";
import { ofKind, type Change } from "../../log/kind.ts";
import { checkLocksAreKept } from "./check-locks-kept.ts";

/** The rule of overrides and profiles, so that a direct write, a revert and an apply obey the same locks. */
export async function checkLocks(changes: ChangeSet): Promise<void> {
  await checkLocksAreKept(changes);

  const writes = ofKind(changes.requested, "OVERRIDE", "PROFILE").flatMap(({ kind, before, after }) => {
    if (!after || changes.allows("LOCKED_VALUES", after)) return [];
    const { paths, blueprints } = writtenParts(before, after);
    return paths.length + blueprints.length > 0
      ? [{ kind, before, after, blueprints, scope: scopeOfLayer(after) }]
      : [];
  });
  if (writes.length === 0) return;

  const layersOf = await layersOnSide(
    changes,
    changes.all.map(withoutNewLocks),
    "after",
    writes.flatMap(({ scope, blueprints }) => [
      scope,
      ...blueprints.map((blueprintKey) => ({ ...scope, blueprintKey })),
    ]),
  );
  const problems = writes.flatMap(({ kind, before, after, scope }) => {
    const layers = layersOf(scope);
    if (!layers) return [];
    return lockedWrites(layers, before, after).map(({ path, holder }): RecordProblem => {
      const [by, writer] = [holder, after].map((layer) => describeLayer(layer, layers.projectKey));
      const message = `${quote(path)} is locked by ${by}, so ${writer} can't set it. Leave it out, or have an ADMIN remove the lock.`;
      return { ...new ReinsError("LOCKED", message, path).toProblem(), kind, record: after };
    });
  });
  if (problems.length > 0) throw new Refusal(problems.slice(0, MAX_PROBLEMS));
}

/** A lock doesn't refuse what arrives with it: an export holds the values that were stored before their lock. */
function withoutNewLocks(change: Change): Change {
  if ((change.kind !== "OVERRIDE" && change.kind !== "PROFILE") || !change.after) return change;
  const locks = change.after.locks.filter((path) => change.before?.locks.includes(path));
  return { ...change, after: { ...change.after, locks } } as Change;
}
