import { withClient } from "../../client/with-client.ts";
import { SetReviewRuleDocument } from "../../generated/operations.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { accepted, printResult } from "../../proposals/write-result.ts";
import type { setRule } from "./command.ts";
import { describeRule } from "./describe.ts";

export async function action(flags: FlagsOf<typeof setRule>): Promise<number> {
  const { project, approvals, includeProjects, note } = flags;
  const input = { project, approvals, includeProjects, note };
  const { setReviewRule } = await withClient(flags, (client) =>
    client.request(SetReviewRuleDocument, { input }),
  );
  const { rule } = accepted(setReviewRule);
  const none =
    project === undefined ? "There is no global rule now." : `${project} has no rule of its own now.`;
  printResult(flags, setReviewRule, rule ? describeRule(rule) : none);
  return 0;
}
