import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ICruiseResult } from "dependency-cruiser";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

const root = path.resolve(import.meta.dirname, "..");
const api = "services/api/src";

function cruise(cwd: string, outputType: string, what = ["services", "packages"]) {
  const config = path.join(root, ".dependency-cruiser.cjs");
  return spawnSync(
    path.join(root, "node_modules/.bin/depcruise"),
    [...what, "--config", config, "--output-type", outputType],
    { cwd, encoding: "utf8", maxBuffer: Infinity },
  );
}

// With a TypeScript that it can't use, dependency-cruiser passes after reading nothing.
test("the check reads the repository's TypeScript, and follows imports between its packages", () => {
  const { modules } = JSON.parse(cruise(root, "json", [`${api}/core/errors.ts`]).stdout) as ICruiseResult;
  const serverImports = modules
    .filter(({ source }) => source.startsWith(api))
    .flatMap(({ dependencies }) => dependencies.map(({ resolved }) => resolved));
  expect(serverImports).toContain("packages/agent-defs/src/internal.ts");
});

describe("in a workspace with wrong imports", () => {
  const cases: [file: string, text: string, broken: string[]][] = [
    [`${api}/core/pure.ts`, `import "node:crypto"; import "node:util";`, []],
    [`${api}/core/up.ts`, `import "../database/rows.ts";`, ["core-imports-only-earlier-layers"]],
    [`${api}/core/files.ts`, `import "node:fs/promises";`, ["core-does-no-io"]],
    [`${api}/core/sql.ts`, `import type { Pool } from "pg";`, ["core-uses-no-io-library"]],
    [`${api}/database/rows.ts`, `import "../core/pure.ts"; import "pg";`, []],
    [`${api}/database/up.ts`, `import "../log/commit.ts";`, ["database-imports-only-earlier-layers"]],
    [`${api}/log/commit.ts`, `import "../database/rows.ts";`, []],
    [`${api}/log/up.ts`, `import "../configs/layers.ts";`, ["log-imports-only-earlier-layers"]],
    [`${api}/configs/layers.ts`, `import "../log/commit.ts";`, []],
    [`${api}/configs/up.ts`, `import "../modules/a/kind.ts";`, ["configs-imports-only-earlier-layers"]],
    [`${api}/modules/index.ts`, `import "./a/kind.ts"; import "./a/graphql.ts";`, []],
    [`${api}/modules/loose.ts`, ``, []],
    [`${api}/modules/a/kind.ts`, `import "../../configs/layers.ts";`, []],
    [`${api}/modules/a/graphql.ts`, `import "./kind.ts"; import "../../graphql/a.ts";`, []],
    [`${api}/modules/a/sql.graphql.ts`, `import "pg";`, ["resolvers-run-no-sql"]],
    [`${api}/modules/a/up.ts`, `import "../../http/app.ts";`, ["modules-imports-only-earlier-layers"]],
    [`${api}/modules/b/across.ts`, `import "../a/kind.ts";`, []],
    [`${api}/modules/b/list.ts`, `import "../index.ts";`, ["modules-are-handed-the-list"]],
    [`${api}/modules/b/loose.ts`, `import "../loose.ts";`, ["no-loose-files-between-modules"]],
    [`${api}/modules/b/service.ts`, `import "../a/graphql.ts";`, ["services-know-no-resolvers"]],
    [`${api}/graphql/a.ts`, `import type { B } from "./b.ts";`, []],
    [`${api}/graphql/b.ts`, `import "./a.ts";`, []],
    [`${api}/graphql/c.ts`, `import "./d.ts";`, ["no-runtime-cycles"]],
    [`${api}/graphql/d.ts`, `import "./c.ts";`, ["no-runtime-cycles"]],
    [`${api}/graphql/sql.ts`, `import "drizzle-orm/pg-core";`, ["resolvers-run-no-sql"]],
    [`${api}/graphql/up.ts`, `import "../http/app.ts";`, ["graphql-imports-only-earlier-layers"]],
    [`${api}/http/app.ts`, `import "../graphql/a.ts";`, []],
    [`${api}/http/up.ts`, `import "../main.ts";`, ["http-imports-only-earlier-layers"]],
    [`${api}/main.ts`, `import "./http/app.ts"; import "./database/rows.ts";`, []],
    [`${api}/misc/odd.ts`, ``, []],
    [`${api}/unplaced.ts`, `import "./misc/odd.ts";`, ["every-folder-is-a-layer"]],
    ["services/admin-ui/src/server.ts", `import "../../api/src/main.ts";`, ["admin-ui-uses-only-graphql"]],
    ["packages/testkit/index.ts", ``, []],
    ["packages/a/service.ts", `import "../../${api}/main.ts";`, ["packages-import-no-service"]],
    ["packages/a/kit.ts", `import "../testkit/index.ts";`, ["source-imports-no-test-code"]],
    ["packages/a/kit.test.ts", `import "../testkit/index.ts";`, []],
    ["packages/a/ping.ts", `import type { Pong } from "./pong.ts";`, ["no-cycles"]],
    ["packages/a/pong.ts", `import "./ping.ts";`, ["no-cycles"]],
    ["packages/a/typo.ts", `import "./missing.ts";`, ["every-import-resolves"]],
  ];
  let workspace: string;
  let result: ICruiseResult;

  beforeAll(() => {
    workspace = mkdtempSync(path.join(tmpdir(), "reins-imports-"));
    for (const [file, text] of cases) {
      mkdirSync(path.dirname(path.join(workspace, file)), { recursive: true });
      writeFileSync(path.join(workspace, file), text);
    }
    symlinkSync(path.join(root, "services/api/node_modules"), path.join(workspace, "node_modules"));
    result = JSON.parse(cruise(workspace, "json").stdout) as ICruiseResult;
  });
  afterAll(() => rmSync(workspace, { recursive: true }));

  test("the check fails", () => {
    const { status, stdout } = cruise(workspace, "err");
    expect(stdout).toContain("no-loose-files-between-modules");
    expect(status).toBeGreaterThan(0);
  });

  test("each file breaks exactly the rules that it should", () => {
    const found = result.modules.map(({ source, dependencies }) => [
      source,
      dependencies.flatMap(({ rules = [] }) => rules.map(({ name }) => name)),
    ]);
    const expected = cases.map(([file, , broken]) => [file, broken]);
    expect(Object.fromEntries(found)).toMatchObject(Object.fromEntries(expected));
  });
});
