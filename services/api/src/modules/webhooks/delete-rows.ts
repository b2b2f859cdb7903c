import { isAnyOf } from "../../database/bulk.ts";
import type { Db } from "../../database/database.ts";
import { secrets } from "../secrets/table.ts";
import { deleteDeliveries } from "./deliveries.ts";
import { webhooks, type WebhookRecord } from "./table.ts";

const secretIdsOf = ({ urlId, secretId, formerSecretId }: WebhookRecord): string[] =>
  [urlId, secretId, formerSecretId].filter((id) => id !== null);

/** No change to a webhook can be undone, so nothing needs a URL or a secret that `kept` doesn't have. */
export async function deleteSecretsOf(tx: Db, former: WebhookRecord[], kept?: WebhookRecord): Promise<void> {
  const ids = former.flatMap(secretIdsOf).filter((id) => !kept || !secretIdsOf(kept).includes(id));
  if (ids.length > 0) await tx.delete(secrets).where(isAnyOf(secrets.id, ids));
}

/** Deletes these projects' webhooks with no change in the log, which would name them. */
export async function deleteWebhooksOf(tx: Db, projectIds: string[]): Promise<void> {
  const deleted = await tx.delete(webhooks).where(isAnyOf(webhooks.projectId, projectIds)).returning();
  if (deleted.length > 0) await deleteRowsOf(tx, deleted);
}

/** What deleted webhooks leave in other tables. */
export async function deleteRowsOf(tx: Db, deleted: WebhookRecord[]): Promise<void> {
  await deleteDeliveries(
    tx,
    deleted.map(({ id }) => id),
  );
  await deleteSecretsOf(tx, deleted);
}
