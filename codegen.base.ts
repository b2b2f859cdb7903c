import { readdirSync, rmSync } from "node:fs";
import path from "node:path";

export const scalars = {
  DateTime: "string",
  JSON: "unknown",
  JSONObject: "Record<string, unknown>",
  Revision: "number",
};

export const operationsConfig = {
  // Strings keep the graphql package out of a worker, the command and the browser.
  documentMode: "string",
  useTypeImports: true,
  strictScalars: true,
  scalars: { ID: "string", ...scalars },
};

/** Outside watch mode, GraphQL Code Generator leaves behind the output of a file that was moved or deleted. */
export const hooks = { beforeAllFileWrite: removeStaleOutput };

/** Deletes every file in a `generated` folder under `src` that this run doesn't write. */
function removeStaleOutput(...outputs: string[]): void {
  const current = new Set(outputs.map((file) => path.resolve(file)));
  for (const file of readdirSync("src", { recursive: true, encoding: "utf8" })) {
    const isGenerated = path.basename(path.dirname(file)) === "generated";
    if (isGenerated && !current.has(path.resolve("src", file))) rmSync(path.join("src", file));
  }
}
