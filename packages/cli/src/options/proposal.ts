import { Argument, Command, Option } from "@commander-js/extra-typings";
import { connectionOptions } from "./connection.ts";
import { parseKey, parseProposal, parseWholeNumber } from "./parsers.ts";
import { withOptions, type FlagsOf } from "./with-options.ts";

export const proposalArgument = new Argument("<proposal>", "its number").argParser(parseProposal);

/** For the commands that take `proposalChoiceOptions`. */
export const chosenProposalArgument = new Argument("[proposal]", "its number").argParser(parseProposal);

export const seenRevisionOption = new Option(
  "--expected-revision <revision>",
  "refuse if its changes were edited after this revision, which status shows",
).argParser(parseWholeNumber);

/** The options that every command about proposals ends with. */
export const proposalOptions = withOptions(new Command().option("--json", "print JSON"), connectionOptions);

/** Those, and the way for CI to name a proposal whose number it doesn't know. */
export const proposalChoiceOptions = withOptions(
  new Command()
    .option("--key <key>", "in place of the number: the key that it was proposed with", parseKey)
    .option("--if-exists", "do nothing, and succeed, if no proposal has that key"),
  proposalOptions,
);

export type ProposalChoice = FlagsOf<typeof proposalChoiceOptions>;
