import { Command } from "@commander-js/extra-typings";
import { urlOption } from "../../options/connection.ts";

export const logout = new Command("logout")
  .description("revoke the token of reins login, and remove it")
  .addOption(urlOption)
  .option("--everywhere", "also end your sign-ins in browsers and on other machines");
