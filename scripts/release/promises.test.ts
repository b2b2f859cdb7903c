import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { createTempFolder } from "@reins/testkit";
import { Command } from "commander";
import { describe, expect, onTestFinished, test } from "vitest";
import { codePromises } from "./codes.ts";
import { commandPromises } from "./commands.ts";
import { elementPromises } from "./elements.ts";
import { exportPromises } from "./exports.ts";
import { migrationPromises } from "./migrations.ts";
import { brokenPromises, withoutUpgradeStep } from "./promises.ts";
import { routePromises } from "./routes.ts";
import { breakingSchemaChanges } from "./schema.ts";
import { shownExports } from "./shown.ts";
import { variablePromises } from "./variables.ts";

async function folderWith(files) {
  const folder = await createTempFolder("reins-release-");
  onTestFinished(() => folder.remove());
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder.path, name)), { recursive: true });
    writeFileSync(path.join(folder.path, name), text);
  }
  return folder.path;
}

/** Tests a check with the released text, after each of some edits to it. */
function check({ read, compare = brokenPromises, released, passes, fails }) {
  let promises;
  const after = async ([from, to]) => {
    expect(released).toContain(from);
    promises ??= await read(released);
    return compare(promises, await read(released.replaceAll(from, to))).join("\n");
  };
  test.each(Object.entries(passes))("passes %s", async (_, edit) => expect(await after(edit)).toBe(""));
  test.each(Object.entries(fails))("fails on %s", async (_, edit) =>
    expect(await after(edit)).toMatch(edit[2]),
  );
}

describe("the check of the schema", () =>
  check({
    read: (sdl) => sdl,
    compare: breakingSchemaChanges,
    released: `type Query { model(first: Int = 1, where: Scope): String! name: String }
      input Scope { task: ID } enum Role { ADMIN VIEWER }`,
    passes: {
      "a new field": ["name: String", "name: String icon(size: Int!): String"],
      "a new optional input": ["task: ID", "task: ID list: ID"],
      "a new enum value": ["ADMIN", "ADMIN RUNNER"],
    },
    fails: {
      "a new required input": ["task: ID", "task: ID list: ID!", /required field list/],
      "a removed enum value": ["ADMIN", "", /ADMIN was removed/],
      "a removed field": ["name: String", "", /Query.name was removed/],
      "a field that may now be null": ["String!", "String", /Query.model changed type/],
      "a new required argument": ["first:", "key: ID! first:", /required arg key/],
      "another default": ["= 1", "= 2", /changed defaultValue/],
    },
  }));

describe("the check of exports", () =>
  check({
    async read(typings) {
      const folder = await folderWith({ "index.d.ts": `/// <reference no-default-lib="true"/>\n${typings}` });
      return exportPromises([
        { folder, manifest: { name: "lib", exports: { ".": { default: "./index.js" } } } },
      ]);
    },
    released: `export interface Options { url?: string; }
      interface Client { close(): number; }
      export declare function create(options: Options): Client;
      export declare const version: string;`,
    passes: {
      "a new option": ["url?: string;", "url?: string | number; token?: string;"],
      "a new method": ["close(): number;", "close(force?: boolean): number; open(url: string): void;"],
    },
    fails: {
      "a removed export": [
        "export declare const version: string;",
        "export {};",
        /Gone: lib exports version/,
      ],
      "an option that is now required": ["url?:", "url:", /Now required by lib value create\(0\): url/],
      "a new required argument": ["close()", "close(force: boolean)", /required by .*close: argument 0/],
      "another result": ["close(): number", "close(): string", /Gone: .*close\(\): number/],
    },
  }));

describe("the check of elements", () =>
  check({
    read: (text) => elementPromises({ modules: [{ declarations: [JSON.parse(text)] }] }),
    released: JSON.stringify({
      tagName: "reins-lists",
      attributes: [{ name: "project" }],
      members: [{ kind: "field", name: "token", type: { text: "string" } }],
      events: [{ name: "reins-open" }],
    }),
    passes: {
      "a wider type": ['"string"', '"string | null"'],
      "a new event": ['"events":[', '"events":[{"name":"x"},'],
    },
    fails: {
      "a renamed element": ["reins-lists", "reins-list", /Gone: <reins-lists>/],
      "a renamed attribute": ["project", "scope", /Gone: <reins-lists> attribute project/],
      "a property of another type": ["string", "number", /Gone: <reins-lists> field token: string/],
      "a property that is now read-only": ['"kind"', '"readonly":true,"kind"', /token can be set/],
      "a renamed event": ["reins-open", "open", /Gone: <reins-lists> event reins-open/],
    },
  }));

describe("the check of commands", () =>
  check({
    read(text) {
      const program = new Command("reins");
      const [usage, ...flags] = text.split(", ");
      const command = program.command(usage);
      for (const flag of flags)
        command[flag.startsWith("!") ? "requiredOption" : "option"](flag.replace("!", ""));
      return commandPromises(program);
    },
    released: "push [folder], --dry-run",
    passes: { "a new flag": ["--dry-run", "--dry-run, --note <text>"] },
    fails: {
      "a renamed command": ["push", "send", /Gone: reins push/],
      "a flag that now needs a value": ["--dry-run", "--dry-run <how>", /Gone: reins push --dry-run/],
      "a new required flag": ["--dry-run", "--dry-run, !--note <text>", /Now required by reins push: --note/],
      "an argument that is now required": ["[folder]", "<folder>", /Now required by reins push: argument 1/],
    },
  }));

describe("the check of variables", () =>
  check({
    read: async (source) => variablePromises({ it: await folderWith({ "main.ts": source }) }),
    released: `read("REINS_PORT"); process.env.REINS_URL; fail("REINS_PORT is wrong. Set REINS_URL.");`,
    passes: { "a new variable": ["fail(", 'read("REINS_HOST"); fail('] },
    fails: {
      "one that only a message still names": ['read("REINS_PORT");', "", /^Gone: it reads REINS_PORT$/],
      "a renamed one": ["env.REINS_URL", "env.REINS_URLS", /^Gone: it reads REINS_URL$/],
    },
  }));

describe("the check of codes", () =>
  check({
    async read(source) {
      const manual = "| `LOCKED`, `IN_USE` | Why. |\n| `CONFLICT` | Why. |";
      return codePromises(manual, [await folderWith({ "main.ts": source })]);
    },
    released: `fail("LOCKED"); fail("IN_USE"); method("POST");`,
    passes: {
      "a new code": ["method(", 'fail("CONFLICT"); method('],
      "a word that is no code": ["POST", "PUT"],
    },
    fails: { "a renamed code": ["IN_USE", "USED", /^Gone: IN_USE$/] },
  }));

describe("the check of routes", () =>
  check({
    async read(served) {
      const server = createServer(({ method, url }, response) => {
        const found = served.split(", ").includes(`${method} ${url.split("?")[0]}`);
        response.writeHead(found ? 200 : 404, { "content-type": "text/plain" }).end();
      });
      await once(server.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void server.close());
      const source = await folderWith({ "app.ts": `app.get("/healthz"); app.route({ url: "/graphql" });` });
      return routePromises({ url: `http://127.0.0.1:${server.address().port}`, token: "any" }, source);
    },
    released: "GET /healthz, GET /graphql, POST /graphql",
    passes: { "a new route": ["GET /healthz", "GET /healthz, GET /"] },
    fails: {
      "a moved route": ["/healthz", "/health", /^Gone: GET \/healthz/],
      "a method that is no longer answered": ["GET /graphql, ", "", /^Gone: GET \/graphql/],
    },
  }));

describe("the check of migrations", () =>
  check({
    async read(text) {
      const entries = text.split(", ").map((entry) => entry.split(" "));
      const journal = { entries: entries.map(([tag, when]) => ({ tag, when: Number(when) })) };
      const files = Object.fromEntries(entries.map(([tag, , sql]) => [`${tag}.sql`, sql]));
      return migrationPromises(await folderWith({ ...files, "meta/_journal.json": JSON.stringify(journal) }));
    },
    released: "init 20 create",
    passes: { "a new migration": ["create", "create, more 30 alter"] },
    fails: {
      "an edited one": ["create", "CREATE", /Gone: number 0 is init/],
      "one that was generated again": ["20", "21", /Gone: number 0 is init/],
      "a new one that an upgrade would skip as older": [
        "create",
        "create, more 10 alter",
        /Gone: number 0 is init/,
      ],
    },
  }));

test("a release holds only the exports and properties that its manual shows", () => {
  const shown = ["lib", "lib exports create", "lib value create(0).url: string", "lib value create().model"];
  const hidden = ["lib/internal", "lib exports helper", "lib type Helper", "lib value create(0).debug: true"];
  const manual = 'A helper can debug.\n```ts\nimport { create } from "lib";\n```\nGive it a `url`.';
  const demands = { "lib value create(0)": ["url"], "lib value helper": ["argument 0"] };
  expect(
    shownExports({ offers: [...shown, ...hidden], demands }, manual, '"""debug""" type A { model: ID }'),
  ).toEqual({
    offers: shown,
    demands: { "lib value create(0)": ["url"] },
  });
});

test("a break passes only with an upgrade step of the coming release", () => {
  const breaks = ["Gone: reins push", "Gone: reins pin", "Gone: reins diff", "Gone: reins run"];
  const changelog = [
    "## Unreleased",
    "### Changed",
    "- `pin` is gone. <!-- breaks: reins pin -->",
    "### To upgrade",
    "- Use `send` for `push`. <!-- breaks: reins push -->",
    "- <!-- breaks: reins run -->",
    "## 0.1.0",
    "### To upgrade",
    "- Use `compare`. <!-- breaks: reins diff -->",
  ].join("\n");
  expect(withoutUpgradeStep(breaks, changelog)).toEqual(breaks.slice(1));
});
