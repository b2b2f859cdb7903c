import { findUrl, rootOf } from "../../client/find-server.ts";
import type { FlagsOf } from "../../options/with-options.ts";
import { printJson } from "../../output/print.ts";
import { printProposal } from "../../proposals/print-proposal.ts";
import { readProposal } from "../../proposals/read-proposal.ts";
import { withProposal } from "../../proposals/with-proposal.ts";
import type { status } from "./command.ts";
import { toMarkdown } from "./markdown.ts";

export function action(given: number | undefined, flags: FlagsOf<typeof status>): Promise<number> {
  return withProposal(given, { ...flags, orEnded: true }, async (client, number) => {
    const proposal = await readProposal(client, number);
    if (flags.json) printJson(proposal);
    else if (flags.markdown) console.log(toMarkdown(proposal, rootOf(findUrl(flags, process.env))));
    else printProposal(proposal);
  });
}
