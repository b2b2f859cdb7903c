import { withClient } from "../../client/with-client.ts";
import { WebhooksDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printJson } from "../../output/print.ts";
import { printTable } from "../../output/table.ts";
import type { listWebhooks } from "./command.ts";
import { describeFilter, describeState, describeTrouble } from "./describe.ts";

export async function action(flags: FlagsOf<typeof listWebhooks>): Promise<number> {
  const { webhooks, revision } = await withClient(flags, (client) => client.request(WebhooksDocument, {}));
  if (flags.json) printJson(webhooks);
  else if (webhooks.length === 0) print("There are no webhooks. Make one with: reins webhook set");
  else {
    const rows = webhooks.map((it) => ({
      cells: [
        it.key,
        describeState(it, revision),
        String(it.deliveredUpTo),
        it.format.toLowerCase(),
        it.origin,
        describeFilter(it),
      ],
      dim: !it.enabled,
    }));
    printTable(["KEY", "STATE", "UP TO", "FORMAT", "TO", "SENDS"], rows);
    const troubles = webhooks.flatMap((it) => describeTrouble(it) ?? []);
    if (troubles.length > 0) print();
    for (const trouble of troubles) print(trouble);
  }
  return 0;
}
