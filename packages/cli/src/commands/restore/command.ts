import { Command } from "@commander-js/extra-typings";
import { serverOptions } from "../../options/server.ts";
import { withOptions } from "../../options/with-options.ts";

export const restore = withOptions(
  new Command("restore")
    .description("put a backup into a database of either kind")
    .argument("<file>", "a file that `reins backup` wrote")
    .option("--replace", "drop what the database holds")
    .option("--allow-missing-key", "go on though some secrets can't be decrypted"),
  serverOptions(["REINS_SECRET_KEY", "REINS_DATA_DIR", "REINS_DATABASE_URL"]),
);
