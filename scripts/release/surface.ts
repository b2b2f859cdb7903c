import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Reins } from "@reins/testkit";
import { program } from "../../packages/cli/src/program.ts";
import { LIBRARIES } from "../pack/products.js";
import { root, workspacePackage } from "../pack/workspace.js";
import { codePromises } from "./codes.ts";
import { commandPromises } from "./commands.ts";
import { elementPromises, type ElementManifest } from "./elements.ts";
import { exportPromises } from "./exports.ts";
import { migrationPromises } from "./migrations.ts";
import type { Promises } from "./promises.ts";
import { routePromises } from "./routes.ts";
import { shownExports } from "./shown.ts";
import { variablePromises } from "./variables.ts";

const inRoot = (file: string): string => path.join(root, file);

const FOR_CONTRIBUTORS = ["architecture.md", "contributing.md"];

export const RECORD_FOLDER = inRoot("release");
export const SCHEMA_FILE = inRoot("packages/schema/schema.graphql");

/** What this code promises besides its schema, by the name of the file in the record. */
export const SURFACE = {
  codes: () =>
    codePromises(
      ["docs/reference/api.md", "docs/reference/agent-files.md"]
        .map((page) => readFileSync(inRoot(page), "utf8"))
        .join("\n"),
      ["services/api/src", "packages/settings/src", "packages/agent-defs/src", "packages/text-files/src"].map(
        inRoot,
      ),
    ),
  commands: () => commandPromises(program),
  elements: () => {
    const manifest = readFileSync(inRoot("services/admin-ui/custom-elements.json"), "utf8");
    return elementPromises(JSON.parse(manifest) as ElementManifest);
  },
  exports: () => exportPromises(LIBRARIES.map(({ entry }) => workspacePackage(entry))),
  migrations: () => migrationPromises(inRoot("services/api/migrations")),
  routes: (server) => routePromises(server, inRoot("services/api/src/http")),
  variables: () =>
    variablePromises({
      "the server": inRoot("services/api/src"),
      "the command": inRoot("packages/cli/src"),
      "the client": inRoot("packages/client/src"),
    }),
} satisfies Record<string, (server: Reins) => Promises | Promise<Promises>>;

/** What a release records of `SURFACE`. The elements' reference and `--help` show all of theirs. */
export function toRecord(name: string, promises: Promises): Promises {
  if (name !== "exports") return promises;
  const pages = readdirSync(inRoot("docs"), { recursive: true, encoding: "utf8" }).filter(
    (file) => file.endsWith(".md") && !FOR_CONTRIBUTORS.includes(file),
  );
  const manual = ["README.md", ...pages.map((page) => `docs/${page}`)].map((page) =>
    readFileSync(inRoot(page), "utf8"),
  );
  return shownExports(promises, manual.join("\n"), readFileSync(SCHEMA_FILE, "utf8"));
}
