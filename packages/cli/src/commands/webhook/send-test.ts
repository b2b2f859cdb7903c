import { withClient } from "../../client/with-client.ts";
import { TestWebhookDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { print, printJson } from "../../output/print.ts";
import { errorOf } from "../../output/problems.ts";
import { durationText } from "../../output/results.ts";
import type { testWebhook } from "./command.ts";
import { unknownWebhook } from "./describe.ts";

export async function action(key: string, flags: FlagsOf<typeof testWebhook>): Promise<number> {
  const tested = await withClient(flags, (client) => client.request(TestWebhookDocument, { key }));
  const { attempt, errors } = tested.testWebhook;
  if (errors.some(({ code }) => code === "NOT_FOUND")) throw unknownWebhook(key);
  if (!attempt) throw errorOf(errors);

  const { status, durationMs, error } = attempt;
  if (flags.json) printJson(attempt);
  if (error !== null) throw new Error(`The test of ${key} failed. ${error}`);
  if (!flags.json) print(`The test was delivered: ${key} answered ${status} in ${durationText(durationMs)}.`);
  return 0;
}
