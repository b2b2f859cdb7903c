import { Command, Option } from "@commander-js/extra-typings";
import type { ProposalStatus } from "../../generated/operations.ts";
import { choicesOf } from "../../options/choices.ts";
import { parseLimit } from "../../options/parsers.ts";
import { proposalOptions } from "../../options/proposal.ts";
import { withOptions } from "../../options/with-options.ts";

const STATUSES = choicesOf<ProposalStatus>(["OPEN", "ON_TRIAL", "RELEASED", "CLOSED"], (status) =>
  status.toLowerCase().replace("_", "-"),
);

export const proposals = withOptions(
  new Command("proposals")
    .description("list the proposals that are open or on trial, newest first")
    .option("--project <key>", "only this project's own")
    .option("--key <key>", "only those that were proposed with this key")
    .option(
      "--status <status>",
      `those that are ${STATUSES.listed}; repeat it for several`,
      (text, earlier: ProposalStatus[] = []) => [...earlier, STATUSES.parse(text)],
    )
    .addOption(new Option("--ended", "those that were released or closed").conflicts("status"))
    .option("-n, --limit <count>", "how many", parseLimit, 20),
  proposalOptions,
);
