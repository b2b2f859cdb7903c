import { Command, Option } from "@commander-js/extra-typings";
import type { FlagsOf } from "./with-options.ts";

export const urlOption = new Option("--url <url>", "the server (http://127.0.0.1:4000)").env("REINS_URL");

/** The options of every subcommand that talks to a server. */
export const connectionOptions = new Command()
  .optionsGroup("Server:")
  .addOption(urlOption)
  .addOption(new Option("--token <token>", "a bearer token (else REINS_ADMIN_TOKEN)").env("REINS_TOKEN"))
  .addOption(
    new Option("--data-dir <folder>", "where a local server keeps its token (.reins)").env("REINS_DATA_DIR"),
  );

export type ConnectionFlags = FlagsOf<typeof connectionOptions>;
