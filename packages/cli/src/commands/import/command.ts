import { Command } from "@commander-js/extra-typings";

export const importPrompts = new Command("import").description(
  "turn another tool's prompts into agent files",
);

export const importLangfuse = new Command("langfuse")
  .description("write a Langfuse project's prompts to a folder, as agent files and snippets")
  .argument("<folder>", "where to write them")
  .option("--label <label>", "take the version of each prompt that has this label", "production")
  .option("--host <url>", "Langfuse's address (else LANGFUSE_BASE_URL or LANGFUSE_HOST)")
  .option("--overwrite", "also replace files that someone has edited or deleted")
  .option("--dry-run", "show what it would do, and write nothing")
  .addHelpText("after", "\nThe project's keys are read from LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY.");
