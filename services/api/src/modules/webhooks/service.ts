import { requireAbility } from "../../core/access.ts";
import { quote, ReinsError, warning } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import type { Context } from "../../graphql/context.ts";
import type { Done } from "../../graphql/outcome.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { attempt } from "./attempt.ts";
import { recordTest } from "./deliveries.ts";
import { deleteRowsOf } from "./delete-rows.ts";
import { webhooks, type Attempt, type WebhookRecord } from "./table.ts";

export function listWebhooks({ store, viewer }: Context): Promise<WebhookRecord[]> {
  requireAbility(viewer, "administer");
  return store.db.select().from(webhooks).orderBy(webhooks.id);
}

export async function deleteWebhook(
  changes: ChangeSet,
  input: GuardedInput & { key: string },
): Promise<{ deleted: boolean }> {
  const webhook = await changes.find("WEBHOOK", input.key);
  checkExpectedRevision(input, webhook, `Webhook ${quote(input.key)}`);
  if (!webhook) return { deleted: false };
  changes.remove("WEBHOOK", [webhook]);
  changes.onSave.push((tx) => deleteRowsOf(tx, [webhook]));
  return { deleted: true };
}

/** Makes no commit, and leaves the webhook's retries as they are. */
export async function testWebhook(
  context: Context,
  key: string,
): Promise<Done<{ webhook: WebhookRecord; attempt: Attempt }>> {
  const { records, db } = context.store;
  const webhook = await records.find("WEBHOOK", key);
  if (!webhook)
    throw new ReinsError(
      "NOT_FOUND",
      `Webhook ${quote(key)} doesn't exist. Create it with saveWebhook.`,
      "/key",
    );
  const made = await attempt(context, webhook, null);
  await recordTest(db, key, made);
  const warnings = made.error === null ? [] : [warning("DELIVERY_FAILED", `The test failed: ${made.error}`)];
  return { result: { webhook, attempt: made }, revision: made.revision, warnings };
}
