import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "../../../packages/cli/test/command.ts";

const repository = join(import.meta.dirname, "../../..");

/** A copy of the built command and server that has one more migration. Gives the path of its command. */
export function releaseWithMigration(statements) {
  const top = folderWith();
  const [cli, api] = [join(top, "cli"), join(top, "cli/node_modules/@reins/api")];
  const copy = (from, to, names) =>
    names.forEach((name) => cpSync(join(repository, from, name), join(to, name), { recursive: true }));
  copy("packages/cli", cli, ["package.json", "bin", "dist"]);
  copy("services/api", api, ["package.json", "dist", "migrations"]);
  symlinkSync(join(repository, "packages/cli/node_modules"), join(top, "node_modules"));
  symlinkSync(join(repository, "services/api/node_modules"), join(api, "node_modules"));

  const journalFile = join(api, "migrations/meta/_journal.json");
  const journal = JSON.parse(readFileSync(journalFile, "utf8"));
  const last = journal.entries.at(-1);
  journal.entries.push({ ...last, idx: last.idx + 1, when: last.when + 1, tag: "later" });
  writeFileSync(journalFile, JSON.stringify(journal));
  writeFileSync(join(api, "migrations/later.sql"), statements.join("--> statement-breakpoint"));
  return join(cli, "bin/reins.js");
}
