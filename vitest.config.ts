import { createRequire } from "node:module";
import { defaultExclude, defineConfig } from "vitest/config";

const apiTests = "services/api/test/**/*.test.ts";

export default defineConfig({
  resolve: {
    // Vite would pick graphql's ES build, and Node.js its CommonJS one: two copies that reject each other.
    alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve("graphql/index.js") }],
  },
  ssr: { resolve: { conditions: ["@reins/source", "node"] } },
  test: {
    setupFiles: "packages/testkit/src/end-with-runner.ts",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 10_000 } },
    projects: [
      {
        extends: true,
        test: { name: "unit", include: ["{examples,packages,scripts,services/api/src}/**/*.test.ts"] },
      },
      {
        extends: true,
        test: {
          name: "api-embedded",
          include: [apiTests],
          exclude: [...defaultExclude, "**/*.postgres.test.ts"],
          env: { REINS_TEST_DATABASE: "embedded" },
        },
      },
      {
        extends: true,
        test: {
          name: "api-postgres",
          include: [apiTests],
          exclude: [...defaultExclude, "**/*.embedded.test.ts"],
          env: { REINS_TEST_DATABASE: "postgres" },
          globalSetup: "packages/testkit/src/postgres/global-setup.ts",
        },
      },
      { extends: true, test: { name: "browser", include: ["services/admin-ui/**/*.test.ts"] } },
    ],
  },
});
