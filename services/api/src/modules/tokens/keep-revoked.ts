import { and, isNull, sql } from "drizzle-orm";
import { serverActor } from "../../core/actor.ts";
import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { appendToLog } from "../../log/append.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import { tokens } from "./table.ts";

/** Names its two columns only, as the table may be any release's. */
export async function revokedTokenIds(tx: Db): Promise<string[]> {
  const rows = await tx
    .select({ id: tokens.id })
    .from(tokens)
    .where(sql`${tokens.revokeRevision} is not null`);
  return rows.map(({ id }) => id);
}

/** Revokes those of these tokens that a restore has brought back, in a commit of its own. Returns how many. */
export async function revokeAgain(
  tx: Db,
  loadKinds: () => Promise<Kinds>,
  ids: string[],
  revision: number,
): Promise<number> {
  const alive = await tx
    .select()
    .from(tokens)
    .where(and(isAnyOf(tokens.id, ids), isNull(tokens.revokeRevision)));
  if (alive.length === 0) return 0;
  const changes = alive.map((before): Change => ({
    kind: "TOKEN",
    before,
    after: { ...before, revision, revokeRevision: revision },
  }));
  const author = { ...serverActor("tokens"), note: "Revoked before a restore." };
  const written = { revision, isDryRun: false, changes, content: new Map() };
  await appendToLog(tx, await loadKinds(), [{ ...author, written }]);
  return alive.length;
}
