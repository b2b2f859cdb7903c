import path from "node:path";
import { Visitor, type ESTree, type Plugin, type Rolldown } from "vite";

const runtime = path.join(import.meta.dirname, "../src/base/fetch-scripts.ts");
const PLACEHOLDER = /"SCRIPTS_OF:([^"]+)"/g;
const json = JSON.stringify;

/** Puts a call of `fetchScripts` before each `import()`, with the scripts that the bundler made for it. */
export const fetchBeforeImport: Plugin = {
  name: "fetch-before-import",

  async transform(code, id) {
    if (id.includes("/node_modules/") || !code.includes("import(")) return;
    const imports: ESTree.ImportExpression[] = [];
    new Visitor({ ImportExpression: (node) => void imports.push(node) }).visit(this.parse(code));

    let changed = code;
    for (const { start, end, source } of imports.sort((a, b) => b.start - a.start)) {
      const target = source.type === "Literal" && (await this.resolve(String(source.value), id));
      if (!target) return this.error(`${code.slice(start, end)} must name a module.`);
      const fetching = `fetchScripts("SCRIPTS_OF:${encodeURIComponent(target.id)}")`;
      changed = `${changed.slice(0, start)}${fetching}.then(() => ${code.slice(start, end)})${changed.slice(end)}`;
    }
    return imports.length > 0 ? `import { fetchScripts } from ${json(runtime)};\n${changed}` : undefined;
  },

  renderChunk(code, importer, _, { chunks }) {
    const loaded = withImports(importer.fileName, chunks);
    return code.replace(PLACEHOLDER, (_, encoded: string) => {
      const id = decodeURIComponent(encoded);
      const candidates = Object.values(chunks).filter(({ fileName }) =>
        importer.dynamicImports.includes(fileName),
      );
      const target =
        candidates.find(({ facadeModuleId }) => facadeModuleId === id) ??
        candidates.find(({ moduleIds }) => moduleIds.includes(id));
      // Without a target, the bundler has put the module among those that are loaded already.
      const needed = target ? withImports(target.fileName, chunks) : [];
      const files = [importer.fileName, ...needed.filter((file) => !loaded.includes(file))];
      // `import.meta` comes this late, as the bundler inlines no module that reads it.
      return ["import.meta.url", ...files.map((file) => json(path.basename(file)))].join();
    });
  },
};

function withImports(script: string, chunks: Record<string, Rolldown.RenderedChunk>): string[] {
  const files = new Set([script]);
  for (const file of files) chunks[file]?.imports.forEach((imported) => files.add(imported));
  return [...files];
}
