import { readFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { templateOf } from "./embedded-database.ts";
import { createTempFolder } from "./leftovers.ts";
import { repositoryRoot } from "./paths.ts";

const PROGRAMS = {
  server: { source: "services/api/src/main.ts", built: "services/api/dist/main.js" },
  command: { source: "packages/cli/src/main.ts", built: "packages/cli/bin/reins.js" },
  reusableServer: { source: "services/api/test/reusable-server.ts", built: "" },
};

/** True within a test run. */
export function hasBundles(): boolean {
  return Boolean(process.env.REINS_TEST_BUNDLES);
}

/** The file that starts a program: the test run's bundle of it, or outside a test run what was built. */
export function entryOf(program: keyof typeof PROGRAMS): string {
  const bundles = process.env.REINS_TEST_BUNDLES;
  return bundles ? path.join(bundles, `${program}.mjs`) : path.join(repositoryRoot, PROGRAMS[program].built);
}

/** Reins finds its migrations and its built-in agents from where its own files are. */
const keepOwnUrls: Plugin = {
  name: "keep-own-urls",
  setup(build) {
    build.onLoad({ filter: /\/src\/.*\.ts$/ }, async ({ path: file }) => ({
      loader: "ts",
      contents: (await readFile(file, "utf8"))
        .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(file).href))
        .replaceAll("import.meta.dirname", JSON.stringify(path.dirname(file))),
    }));
  },
};

/** Making an empty database takes seconds, so this copies one that was made earlier. */
const copyEmptyDatabase: Plugin = {
  name: "copy-empty-database",
  setup(build) {
    build.onLoad({ filter: /\/embedded\/create-cluster\.ts$/ }, async () => ({
      contents: `
        import { cp } from "node:fs/promises";
        export const createCluster = (folder) =>
          cp(${JSON.stringify(await templateOf("empty"))}, folder, { recursive: true });`,
    }));
  },
};

const BANNER = `
  const require = process.getBuiltinModule("module").createRequire(import.meta.url);
  // Optimising PGlite's WebAssembly takes longer than most tests run.
  process.getBuiltinModule("v8").setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");`;

/**
 * Bundles the server and the command from their source, for one vitest run. Most of a start goes into loading
 * modules, and a run starts hundreds of them. `npm run check:install` tries the files that users get.
 */
export async function setup(): Promise<(() => Promise<void>) | undefined> {
  // Vitest calls this for each project.
  if (hasBundles()) return undefined;
  const { build } = await import("esbuild");
  // Where Node.js finds the packages that are left out of the bundles.
  const folder = await createTempFolder(".bundles-", path.join(repositoryRoot, "node_modules"));
  await build({
    absWorkingDir: repositoryRoot,
    entryPoints: Object.entries(PROGRAMS).map(([out, { source }]) => ({ in: source, out })),
    outdir: folder.path,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    conditions: ["@reins/source"],
    external: ["@electric-sql/pglite", "@electric-sql/pglite/*", "pg-native", "tsx"],
    banner: { js: BANNER },
    plugins: [copyEmptyDatabase, keepOwnUrls],
    logLevel: "error",
  });
  process.env.REINS_TEST_BUNDLES = folder.path;
  return () => folder.remove();
}
