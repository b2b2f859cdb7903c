import path from "node:path";
import ts from "typescript";
import type { Package } from "../pack/workspace.js";
import { sortedSet, type Promises } from "./promises.ts";
import { TypeFacts } from "./type-facts.ts";

/** Its types are generated from the SDL, which has a check of its own. */
const NAMES_ONLY = "@reins/schema";

/** The import paths of built packages, and what each exports, read from its typings. */
export function exportPromises(packages: Package[]): Promises {
  const entries = packages.flatMap(({ folder, manifest }) =>
    Object.entries(manifest.exports ?? {}).map(([subpath, target]) => ({
      specifier: path.posix.join(manifest.name, subpath),
      typings: typeof target === "string" ? undefined : path.join(folder, typingsOf(target)),
    })),
  );
  const program = ts.createProgram(
    entries.flatMap(({ typings }) => typings ?? []),
    { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
  );
  const checker = program.getTypeChecker();

  const offers = entries.map(({ specifier }) => specifier);
  const demands: Record<string, string[]> = {};
  for (const { specifier, typings } of entries) {
    if (!typings) continue;
    const exports = exportsOf(program, typings);
    offers.push(...[...exports.keys()].map((name) => `${specifier} exports ${name}`));
    if (specifier === NAMES_ONLY) continue;

    const facts = new TypeFacts(checker, exports);
    offers.push(...facts.offers.map((fact) => `${specifier} ${fact}`));
    for (const [subject, names] of Object.entries(facts.demands)) demands[`${specifier} ${subject}`] = names;
  }
  return { offers: sortedSet(offers), demands };
}

function typingsOf(conditions: Record<string, string>): string {
  return conditions.types ?? (conditions.default ?? "").replace(/\.js$/, ".d.ts");
}

function exportsOf(program: ts.Program, typings: string): Map<string, ts.Symbol> {
  const checker = program.getTypeChecker();
  const file = program.getSourceFile(typings);
  const module = file && checker.getSymbolAtLocation(file);
  if (!module) throw new Error(`${typings} is missing, or is no module. Run \`npm run build\`.`);
  return new Map(
    checker
      .getExportsOfModule(module)
      .map((symbol) => [
        symbol.name,
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      ]),
  );
}
