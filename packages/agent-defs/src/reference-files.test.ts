import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { hasShared, sharedPath, sized } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { readerOf, scratch } from "../test/scratch.ts";

type Results = Record<string, Record<string, unknown>>;

// These work on bytes, held as Latin-1, so that a file that isn't UTF-8 stays that way.
const bom = "\xef\xbb\xbf";
const withoutBom = (bytes: string) => (bytes.startsWith(bom) ? bytes.slice(bom.length) : bytes);
const withCrlf = (bytes: string) => bytes.replace(/\r?\n/g, "\r\n");
const resavings: [string, (bytes: string) => string][] = [
  ["a byte-order mark", (bytes) => bom + withoutBom(bytes)],
  ["CRLF", withCrlf],
  ["blank lines on top", (bytes) => `\n \n${withoutBom(bytes)}`],
  ["all three", (bytes) => bom + withCrlf(`\n\n${withoutBom(bytes)}`)],
];

async function resultsIn(root: string, prefixes: string[], paths: string[]): Promise<Results> {
  const results: Results = Object.fromEntries(
    paths.map((path) => [path, { status: "skipped", problems: [] }]),
  );
  for (const prefix of prefixes) {
    const { agents, unloaded } = await readerOf(join(root, prefix)).load();
    for (const { path, definition, problems } of agents) {
      results[prefix + path] = {
        status: "loaded",
        ...definition,
        promptSha256: createHash("sha256").update(definition.prompt).digest("hex"),
        problems: problems.map(({ code }) => code).sort(),
      };
    }
    for (const { path, problems } of unloaded) {
      const status = problems.some(({ severity }) => severity === "ERROR") ? "error" : "skipped";
      results[prefix + path] = { status, problems: problems.map(({ code }) => code).sort() };
    }
  }
  return results;
}

describe.skipIf(!hasShared).each([
  { name: "cases", count: 39, catalogOf: () => "" },
  { name: "public", count: 503, catalogOf: (path: string) => path.slice(0, path.indexOf("/") + 1) },
])("the reference files in $name", ({ name, count, catalogOf }) => {
  const root = sharedPath(`data/agent-files/${name}`);
  const expected = (): Results => JSON.parse(readFileSync(join(root, "expected.json"), "utf8")).files;
  const load = (folder: string) => {
    const paths = Object.keys(expected());
    return resultsIn(folder, [...new Set(paths.map(catalogOf))], paths);
  };

  it(`give all ${count} expected results`, async () => {
    const results = await load(root);
    expect(Object.keys(expected())).toHaveLength(count);
    expect(Object.keys(results)).toHaveLength(count);
    for (const [path, result] of Object.entries(expected())) {
      if (!(result.problems as string[]).includes("UNMAPPED_RESTRICTION")) {
        expect.soft(results[path], path).toMatchObject(result);
        continue;
      }
      // These entries record a restriction as ignored. Each of the files keeps its agent from some editing.
      const { disallowedTools, problems, ...rest } = result;
      expect.soft(results[path], path).toMatchObject(rest);
      expect
        .soft(results[path]?.disallowedTools, path)
        .toEqual(expect.arrayContaining(disallowedTools as string[]));
      expect.soft(String(results[path]?.disallowedTools), path).toMatch(/\bedit\b/i);
    }
  });

  it.each(sized(resavings.slice(-1), resavings))("give the same when saved with %s", async (_, resave) => {
    const files = Object.keys(expected()).map((path) => [
      path,
      Buffer.from(resave(readFileSync(join(root, path), "latin1")), "latin1"),
    ]);
    expect(await load(scratch(Object.fromEntries(files)))).toEqual(await load(root));
  });
});
