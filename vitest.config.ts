import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { defaultExclude, defineConfig } from "vitest/config";
import { isLong } from "./packages/testkit/src/long.ts";
import { SlowestFirst } from "./scripts/test/sequencer.ts";

/** The server's test files whose names end in one of these words, as in `backup.postgres.test.ts`. */
const apiTestsFor = (...words: string[]): string[] =>
  words.map((word) => `services/api/**/*.${word}.test.ts`);

const apiTests = "services/api/{src,test}/**/*.test.ts";

// Tests reach only loopback, and Node.js would read these certificates at each of a thousand starts.
delete process.env.NODE_EXTRA_CA_CERTS;

const longOnly = isLong ? [] : ["**/*.long.test.ts"];

const unitTests = "{examples,packages,scripts}/**/*.test.ts";
/** These replace a module or a variable, so each gets a process of its own. */
const isolatedTests = ["watch-catalog", "client", "claude-code"].map((name) => `packages/**/${name}.test.ts`);
/** Slow on the embedded database, which `roles` sends every field to anyway. The short form leaves them to PostgreSQL. */
const slowWhenEmbedded = [
  "seal-the-past",
  "quotas",
  "record-runs",
  "sign-in",
  "changes",
  "texts",
  "random-copies",
].map((name) => `**/${name}.both.test.ts`);
/** Vite serves one preview of an example at a time, so two browsers would get in each other's way. */
const chromiumOnly = "**/examples/board.test.ts";
const postgresTests = "packages/**/*.postgres.test.ts";
const claudeCodeTests = "packages/**/real-claude.test.ts";

export default defineConfig({
  resolve: {
    // Vite would pick graphql's ES build, and Node.js its CommonJS one: two copies that reject each other.
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql/index.js") }],
  },
  ssr: { resolve: { conditions: ["@reins/source", "node"] } },
  test: {
    globalSetup: ["packages/testkit/src/bundles.ts", "packages/testkit/src/postgres/global-setup.ts"],
    setupFiles: "packages/testkit/src/end-with-runner.ts",
    // A worker goes on from file to file, and keeps its loaded modules, its browser and its shared servers.
    isolate: false,
    // One more than there are cores, since some tests mostly wait for a timeout of the server's.
    maxWorkers: availableParallelism() + 1,
    sequence: { sequencer: SlowestFirst },
    // Without it, each project transforms the server's source again.
    experimental: { fsModuleCache: true },
    chaiConfig: { truncateThreshold: 400 },
    // The OpenID Connect provider of the tests warns that it isn't set up for production.
    onConsoleLog: (text) => !/oidc-provider WARNING/.test(text),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [unitTests],
          exclude: [...defaultExclude, ...isolatedTests, claudeCodeTests, postgresTests, ...longOnly],
        },
      },
      { extends: true, test: { name: "isolated", include: isolatedTests, isolate: true } },
      { extends: true, test: { name: "claude-code", include: [claudeCodeTests] } },
      {
        extends: true,
        test: {
          name: "api",
          include: [apiTests],
          exclude: [...defaultExclude, ...apiTestsFor("embedded", "postgres", "pgbouncer", "both", "long")],
        },
      },
      {
        extends: true,
        test: {
          name: "api-embedded",
          // The long form runs the whole API on the embedded database too.
          ...(isLong
            ? {
                include: [apiTests],
                exclude: [...defaultExclude, ...apiTestsFor("postgres", "pgbouncer", "long")],
              }
            : {
                include: apiTestsFor("embedded", "both"),
                exclude: [...defaultExclude, ...slowWhenEmbedded],
              }),
          env: { REINS_TEST_DATABASE: "embedded" },
        },
      },
      {
        extends: true,
        test: {
          name: "api-postgres",
          include: [...apiTestsFor("postgres", "both", ...(isLong ? ["long"] : [])), postgresTests],
          env: { REINS_TEST_DATABASE: "postgres" },
        },
      },
      {
        extends: true,
        test: {
          name: "api-pgbouncer",
          include: apiTestsFor("pgbouncer"),
          env: { REINS_TEST_DATABASE: "postgres" },
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["services/admin-ui/**/*.test.ts"],
          exclude: [...defaultExclude, ...longOnly],
        },
      },
      {
        extends: true,
        test: {
          name: "firefox",
          include: [`services/admin-ui/test/${isLong ? "{host-pages,examples}/*.test.ts" : "in-firefox.ts"}`],
          exclude: [...defaultExclude, chromiumOnly],
          env: { REINS_TEST_BROWSER: "firefox" },
        },
      },
    ],
  },
});
