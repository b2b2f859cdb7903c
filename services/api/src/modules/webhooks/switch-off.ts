import { eq } from "drizzle-orm";
import { serverActor } from "../../core/actor.ts";
import type { Db } from "../../database/database.ts";
import { appendToLog } from "../../log/append.ts";
import type { WriteContext } from "../../log/change-set.ts";
import { asServer, commit } from "../../log/commit.ts";
import type { Change } from "../../log/kind.ts";
import type { Kinds } from "../../log/kinds.ts";
import { outdateSenders } from "./deliveries.ts";
import { webhooks, type WebhookRecord } from "./table.ts";

const ACTOR = "webhooks";

/** Leaves alone a webhook that has been saved since it was read. */
export async function switchOff(
  services: Omit<WriteContext, "viewer">,
  { id, revision }: WebhookRecord,
  offReason: string,
): Promise<void> {
  await commit(asServer(services, ACTOR), { note: offReason }, async (changes) => {
    const current = await changes.find("WEBHOOK", id);
    if (current?.revision === revision)
      changes.put("WEBHOOK", current, { ...current, enabled: false, offReason });
  });
}

/** In a commit of its own, so that a copy of production tells production's receivers nothing. Returns how many. */
export async function switchOffRestored(
  tx: Db,
  loadKinds: () => Promise<Kinds>,
  revision: number,
): Promise<number> {
  // A running server may have a request under way, and mustn't store a revision that the restore has removed.
  await outdateSenders(tx);
  const enabled = await tx.select().from(webhooks).where(eq(webhooks.enabled, true));
  if (enabled.length === 0) return 0;
  const offReason = "It was restored from a backup.";
  const changes = enabled.map((before): Change => ({
    kind: "WEBHOOK",
    before,
    after: { ...before, revision, enabled: false, offReason },
  }));
  const written = { revision, isDryRun: false, changes, content: new Map() };
  await appendToLog(tx, await loadKinds(), [{ ...serverActor(ACTOR), note: offReason, written }]);
  return enabled.length;
}
