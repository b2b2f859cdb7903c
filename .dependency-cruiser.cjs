const API = "^services/api/src";
const LAYERS = ["core", "database", "log", "configs", "graphql", "modules", "http"];
const SERVER_COMMANDS = "^packages/cli/src/commands/(serve|backup|restore|rekey)/action\\.ts$";
const TYPE_CYCLES = [`${API}/(log|graphql|modules)/`, "^services/admin-ui/src/(elements|schema-form)/"];
const RESOLVERS = `${API}/modules/[^/]+/[^/]*graphql\\.ts$`;
const TESTS = ["\\.test\\.ts$", "/test/"];

/** @param {string[]} names */
const npmPackages = (...names) => `(^|/)node_modules/(@types/)?(${names.join("|")})/`;

/** @type {import("dependency-cruiser").IConfiguration} */
module.exports = {
  forbidden: [
    ...LAYERS.map((layer, index) => ({
      name: `${layer}-imports-only-earlier-layers`,
      comment: `The server's folders import in one direction: ${LAYERS.join(" ← ")} ← the files in src/.`,
      from: { path: `${API}/${layer}/`, pathNot: TESTS },
      to: { path: `${API}/`, pathNot: `${API}/(${LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "every-folder-is-a-layer",
      comment: "A new folder of the server needs its place in LAYERS.",
      from: {},
      to: { path: `${API}/[^/]+/`, pathNot: `${API}/(${LAYERS.join("|")})/` },
    },
    {
      name: "core-does-no-io",
      comment: "The cascade is pure: of Node.js it uses only crypto and util.",
      from: { path: `${API}/core/`, pathNot: TESTS },
      to: { dependencyTypes: ["core"], pathNot: "^(node:)?(crypto|util)$" },
    },
    {
      name: "core-uses-no-io-library",
      comment: "The cascade knows no database, no GraphQL and no transport.",
      from: { path: `${API}/core/` },
      to: {
        path: npmPackages(
          ...["drizzle-orm", "pg", "@electric-sql"],
          ...["graphql", "graphql-ws", "@pothos", "@apollo", "dataloader"],
          ...["fastify", "@fastify", "ws", "pino", "chokidar", "fs-native-extensions"],
        ),
      },
    },
    {
      name: "no-loose-files-between-modules",
      comment: "A file belongs in a module's folder, or in an earlier layer.",
      from: {},
      to: { path: `${API}/modules/[^/]+$`, pathNot: [`${API}/modules/index\\.ts$`, ...TESTS] },
    },
    {
      name: "modules-are-handed-the-list",
      comment: "A module finds the kinds in its store.",
      from: { path: `${API}/modules/[^/]+/`, pathNot: TESTS },
      to: { path: `${API}/modules/index\\.ts$` },
    },
    {
      name: "services-know-no-resolvers",
      comment: "Only resolvers build the schema. A service may take the context, and give an outcome.",
      from: { path: `${API}/modules/[^/]+/`, pathNot: [RESOLVERS, ...TESTS] },
      to: { path: [RESOLVERS, `${API}/graphql/`], pathNot: `${API}/graphql/(context|outcome)\\.ts$` },
    },
    {
      name: "resolvers-run-no-sql",
      comment: "Resolvers only translate. Queries belong in a module's service.",
      from: { path: [RESOLVERS, `${API}/graphql/`] },
      to: { path: npmPackages("drizzle-orm", "pg", "@electric-sql") },
    },
    {
      name: "packages-import-no-service",
      from: { path: "^packages/", pathNot: SERVER_COMMANDS },
      to: { path: "^services/" },
    },
    {
      name: "cli-imports-only-the-servers-entry",
      comment:
        "`serve`, `backup`, `restore` and `rekey` run the server's code. The other commands use its API.",
      from: { path: SERVER_COMMANDS },
      to: { path: "^services/", pathNot: `${API}/index\\.ts$` },
    },
    {
      name: "admin-ui-uses-only-graphql",
      comment: "The components reach the server through its API alone.",
      from: { path: "^services/admin-ui/", pathNot: TESTS },
      to: { path: "^services/api/" },
    },
    {
      name: "source-imports-no-test-code",
      from: { pathNot: [...TESTS, "^packages/testkit/"] },
      to: { path: [...TESTS, "^packages/testkit/"], pathNot: "node_modules/" },
    },
    {
      name: "no-cycles",
      from: { pathNot: TYPE_CYCLES },
      to: { circular: true },
    },
    {
      name: "no-runtime-cycles",
      comment:
        "Kinds and change sets refer to each other, as do GraphQL types, and an element and its body. `import type` may close those.",
      from: { path: TYPE_CYCLES },
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    {
      name: "every-import-resolves",
      comment: "The other rules can't see an import that doesn't resolve.",
      from: {},
      to: { couldNotResolve: true },
    },
  ].map((rule) => ({ severity: "error", ...rule })),
  options: {
    doNotFollow: { path: ["node_modules/", "/dist/"] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["@reins/source", "import", "require", "node", "default", "types"],
      mainFields: ["module", "main", "types", "typings"],
    },
  },
};
