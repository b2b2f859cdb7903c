import { Command } from "@commander-js/extra-typings";
import { urlOption } from "../../options/connection.ts";
import { parseLimit } from "../../options/parsers.ts";

export const login = new Command("login")
  .description("sign in through the browser, for eight hours")
  .addOption(urlOption)
  .option("--no-browser", "only print the address to open")
  .option("--timeout <seconds>", "how long to wait for the browser", parseLimit, 600);
