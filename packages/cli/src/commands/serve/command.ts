import { Command } from "@commander-js/extra-typings";
import { serverOptions } from "../../options/server.ts";
import { withOptions } from "../../options/with-options.ts";

export const serve = withOptions(new Command("serve").description("start the server"), serverOptions());
