import { isDeepStrictEqual } from "node:util";
import { projectKeys } from "../../configs/around-changes.ts";
import { forbidden } from "../../core/access.ts";
import { describeLayer } from "../../core/cascade/describe-layer.ts";
import { quote, ReinsError } from "../../core/errors.ts";
import { GLOBAL_OVERRIDE_ID, overrideId } from "../../core/ids.ts";
import { heldValue } from "../../core/locks.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import type { Db } from "../../database/database.ts";
import { findRecords } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import { danglingChoice, sidesteppedLock, type Breach } from "./lock-detours.ts";

/** For everyone but ADMIN, who alone changes a lock or the value that it holds. */
export async function checkLocksAreKept({ store }: Context, tx: Db, changes: ChangeSet): Promise<void> {
  const breach =
    breachOfOwnLock(changes) ??
    (await reservedChange(tx, changes)) ??
    (await danglingChoice(tx, changes)) ??
    (await sidesteppedLock(store, tx, changes));
  if (!breach) return;
  const { holder, path, doing } = breach;
  const keys = await projectKeys(tx, changes.changes, [holder]);
  const by = describeLayer(holder, keys.get(holder.projectId ?? "") ?? null);
  throw new ReinsError("LOCKED", `${quote(path)} is locked by ${by}, so only an ADMIN can ${doing}.`, path);
}

function breachOfOwnLock(changes: ChangeSet): Breach | undefined {
  for (const { before, after } of [...changes.ofKind("OVERRIDE"), ...changes.ofKind("PROFILE")]) {
    const path = before?.locks.find(
      (it) => !after || !isDeepStrictEqual(heldValue(before, it), heldValue(after, it)),
    );
    if (before && path) return { holder: before, path, doing: "change or remove it" };
    if (!isDeepStrictEqual(before?.locks ?? [], after?.locks ?? []))
      throw forbidden("Only an ADMIN can add or remove a lock.", "/locks");
  }
  return undefined;
}

async function reservedChange(tx: Db, changes: ChangeSet): Promise<Breach | undefined> {
  const moved = changes
    .ofKind("LIST")
    .filter(({ before, after }) => (before?.workingDir ?? null) !== (after?.workingDir ?? null));
  const reserved = [
    { path: "/enabled", doing: "switch agents on or off", made: changes.ofKind("AGENT_TOGGLE") },
    { path: "/workingDir", doing: "set, change or remove a list's working directory", made: moved },
  ];
  for (const { path, doing, made } of reserved) {
    if (made.length === 0) continue;
    const ids = made.map(({ before, after }) => overrideId("PROJECT", (after ?? before)?.projectId ?? ""));
    const found = await findRecords(tx, "OVERRIDE", [GLOBAL_OVERRIDE_ID, ...new Set(ids)]);
    const holders = found.filter(({ locks }) => locks.includes(path));
    const holder = holders.find(({ scope }) => scope === "GLOBAL") ?? holders[0];
    if (holder) return { holder, path, doing };
  }
  return undefined;
}
