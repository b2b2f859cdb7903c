import { withClient } from "../../client/with-client.ts";
import { ReviewRulesDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printResult } from "../../proposals/write-result.ts";
import type { listRules } from "./command.ts";
import { describeRule } from "./describe.ts";

export async function action(flags: FlagsOf<typeof listRules>): Promise<number> {
  const { reviewRules } = await withClient(flags, (client) => client.request(ReviewRulesDocument, {}));
  printResult(
    flags,
    reviewRules,
    ...(reviewRules.length > 0 ? reviewRules.map(describeRule) : ["There is no review rule."]),
  );
  return 0;
}
