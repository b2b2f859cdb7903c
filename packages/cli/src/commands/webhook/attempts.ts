import { withClient } from "../../client/with-client.ts";
import { WebhookAttemptsDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { localTime, print, printJson } from "../../output/print.ts";
import { durationText } from "../../output/results.ts";
import { printTable } from "../../output/table.ts";
import type { listAttempts } from "./command.ts";
import { unknownWebhook } from "./describe.ts";

const KEPT_ATTEMPTS = 100;

export async function action(key: string, flags: FlagsOf<typeof listAttempts>): Promise<number> {
  const first = Math.min(flags.limit, KEPT_ATTEMPTS);
  const { webhooks } = await withClient(flags, (client) =>
    client.request(WebhookAttemptsDocument, { first }),
  );
  const attempts = webhooks.find((it) => it.key === key)?.attempts;
  if (!attempts) throw unknownWebhook(key);

  if (flags.json) printJson(attempts);
  else if (attempts.length === 0) print(`Nothing has been sent yet. Try it with: reins webhook test ${key}`);
  else {
    const rows = attempts.map(({ at, isTest, revision, status, durationMs, error }) => ({
      cells: [
        localTime(at),
        isTest ? "test" : String(revision),
        String(status ?? ""),
        durationText(durationMs),
        error ?? "delivered",
      ],
    }));
    printTable(["AT", "REVISION", "STATUS", "TOOK", "RESULT"], rows);
  }
  return 0;
}
