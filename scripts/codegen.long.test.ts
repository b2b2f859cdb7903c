import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createTempFolder } from "@reins/testkit";
import { expect, onTestFinished, test } from "vitest";

const root = path.resolve(import.meta.dirname, "..");

test("generating removes the output of operations that have moved, and nothing else", async () => {
  // Inside the package, where its plugins are found.
  const folder = await createTempFolder("codegen-", path.join(root, "services/admin-ui/node_modules"));
  onTestFinished(() => folder.remove());
  const write = (file: string, text: string) => {
    mkdirSync(path.dirname(path.join(folder.path, file)), { recursive: true });
    writeFileSync(path.join(folder.path, file), text);
  };
  write("schema.graphql", "type Query { revision: Int }");
  write("src/new/page.graphql", "query Page { revision }");
  write("src/old/page.ts", "");
  write("src/old/generated/page.ts", "");
  write(
    "codegen.ts",
    `import config from ${JSON.stringify(path.join(root, "services/admin-ui/codegen.ts"))};
    export default { ...config, schema: "schema.graphql" };`,
  );

  const command = path.join(root, "node_modules/.bin/graphql-codegen");
  const { status, stderr } = spawnSync(command, ["--errors-only"], { cwd: folder.path, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  const files = readdirSync(path.join(folder.path, "src"), { recursive: true, encoding: "utf8" });
  expect(files.filter((file) => file.endsWith(".ts")).sort()).toEqual([
    "new/generated/page.ts",
    "old/page.ts",
  ]);
});
