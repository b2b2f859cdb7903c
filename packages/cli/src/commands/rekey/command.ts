import { Command } from "@commander-js/extra-typings";
import { serverOptions } from "../../options/server.ts";
import { withOptions } from "../../options/with-options.ts";

export const rekey = withOptions(
  new Command("rekey").description("encrypt every stored secret with the first key"),
  serverOptions(["REINS_SECRET_KEY", "REINS_DATA_DIR", "REINS_DATABASE_URL"]),
);
