// Single options that several subcommands take.
import { Option } from "@commander-js/extra-typings";
import { collect, parseProposal } from "./parsers.ts";

export const noteOption = new Option("--note <text>", "a note for the history");

export const dryRunOption = new Option("--dry-run", "show what it would do, and store nothing");

export const proposalOption = new Option(
  "--proposal <number>",
  "write into this proposal, and leave what is live alone",
).argParser(parseProposal);

export const blueprintDryRunOption = new Option(
  "--dry-run",
  "store nothing, and fail if a stored setting would no longer fit",
);

export const pruneOption = new Option(
  "--prune",
  "also remove the profiles, overrides, switches and model replacements that the file no longer has",
);

export const overwriteOption = new Option("--overwrite", "let the file win over what others have changed");

export const profilesOfProjectOption = new Option(
  "--project <key>",
  "this project's profiles, not the global ones; repeat for several",
).argParser(collect);

export const CONFIG_FILE_HELP = "YAML or JSON, as export writes it; - for standard input";
