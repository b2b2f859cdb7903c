import { Command } from "@commander-js/extra-typings";
import { connectionOptions } from "../../options/connection.ts";
import { withOptions } from "../../options/with-options.ts";

export const versions = withOptions(
  new Command("versions")
    .description("list an agent's versions, or show what differs between two")
    .argument("<agent>", "its key")
    .argument("[from]", "compare this version, such as v2")
    .argument("[to]", "with this one (else the current one)")
    .option("--json", "print it as JSON"),
  connectionOptions,
);
