import { Command } from "@commander-js/extra-typings";
import { serverOptions } from "../../options/server.ts";
import { withOptions } from "../../options/with-options.ts";

export const backup = withOptions(
  new Command("backup")
    .description("write the whole database to one file")
    .argument("<file>", "such as reins-backup.gz"),
  serverOptions(["REINS_DATA_DIR", "REINS_DATABASE_URL"]),
);
