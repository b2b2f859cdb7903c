import { withClient } from "../../client/with-client.ts";
import { DeleteWebhookDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print } from "../../output/print.ts";
import { errorOf } from "../../output/problems.ts";
import type { deleteWebhook } from "./command.ts";
import { unknownWebhook } from "./describe.ts";

export async function action(key: string, flags: FlagsOf<typeof deleteWebhook>): Promise<number> {
  const input = { key, note: flags.note };
  const { errors, deleted, revision } = (
    await withClient(flags, (client) => client.request(DeleteWebhookDocument, { input }))
  ).deleteWebhook;
  if (errors.length > 0) throw errorOf(errors);
  if (!deleted) throw unknownWebhook(key);
  print(`Deleted webhook ${key} as revision ${revision}.`);
  return 0;
}
