import path from "node:path";
import { build, type Plugin, type Rolldown } from "vite";

/**
 * Copies into an entry the scripts that it imports statically. Nothing could try those again after a failure, and
 * each would cost a round trip before the entry runs.
 */
export function standaloneEntry(fileName: string): Plugin {
  return {
    name: "standalone-entry",
    async generateBundle(_, bundle) {
      const scriptAt = (id: string) => bundle[path.basename(id)] as Rolldown.OutputChunk;
      const builtScripts: Plugin = {
        name: "built-scripts",
        enforce: "pre",
        resolveId: (id, _, { kind }) =>
          kind === "dynamic-import" ? { id, external: true } : path.basename(id),
        load: (id) => scriptAt(id)?.code,
      };
      const [{ output }] = (await build({
        configFile: false,
        logLevel: "warn",
        plugins: [builtScripts],
        build: {
          write: false,
          lib: { entry: fileName, formats: ["es"] },
          rolldownOptions: { output: { minify: true, comments: false } },
        },
      })) as [Rolldown.RolldownOutput];
      scriptAt(fileName).code = output[0].code;
    },
  };
}
