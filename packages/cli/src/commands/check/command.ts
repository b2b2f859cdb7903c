import { Command } from "@commander-js/extra-typings";

export const check = new Command("check")
  .description("find the problems in agent files, with no server")
  .argument("<folders...>", "folders of agent files");
