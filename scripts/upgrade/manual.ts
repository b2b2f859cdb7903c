import { cp, mkdir, readdir, readFile, symlink, writeFile } from "node:fs/promises";
import path from "node:path";
import { createTempFolder, type Reins } from "@reins/testkit";
import { BROKEN_EXAMPLES } from "./exceptions.ts";
import { current, Release } from "./releases.ts";

interface Example {
  page: string;
  line: number;
  language: string;
  text: string;
}

/** What the previous release's `scripts/manual` exports. */
interface Runner {
  PROGRAM_LANGUAGES: string[];
  examplesIn(page: string, markdown: string): Example[];
  startShop(): Promise<Reins>;
  tryExample(example: Example, reins: Reins): Promise<void>;
  typeErrors(examples: Example[], options: { strict: boolean }): string[];
}

/** Tries the previous manual's examples with its own runner on this server, with the libraries and command of `tools`. */
export async function checkManual(previous: Release, tools: Release): Promise<void> {
  const folder = await createTempFolder("reins-manual-");
  try {
    const runner = await borrowRunner(previous, tools, folder.path);
    const docs = (await readdir(path.join(previous.folder, "docs"))).filter((file) => file.endsWith(".md"));
    const pages: Example[][] = [];
    for (const page of ["README.md", "examples/README.md", ...docs.map((file) => `docs/${file}`)]) {
      pages.push(runner.examplesIn(page, await readFile(path.join(previous.folder, page), "utf8")));
    }
    // What a command prints depends on all that came before it, so such a page gets a server of its own.
    const printing = pages.filter((page) => page.some(({ language }) => language === "console"));
    const failures: string[] = [];
    for (const examples of [...printing, pages.filter((page) => !printing.includes(page)).flat()]) {
      failures.push(...(await tryInOrder(runner, examples)));
    }
    const all = pages.flat();
    const programs = all.filter(({ language }) => runner.PROGRAM_LANGUAGES.includes(language));
    for (const strict of [false, true]) {
      const examples = programs.filter(({ language }) => strict === (language !== "js"));
      failures.push(...runner.typeErrors(examples, { strict }));
    }

    console.log(`  ${all.length} examples were tried.`);
    const unexplained = failures.filter((failure) => {
      const meant = BROKEN_EXAMPLES.find(({ failure: pattern }) => pattern.test(failure));
      if (meant) console.log(`  - ${meant.note}: ${failure.split(": ")[0]}`);
      return !meant;
    });
    if (unexplained.length > 0) throw new Error(unexplained.join("\n\n"));
  } finally {
    await folder.remove();
  }
}

/** Returns the failures. */
async function tryInOrder(runner: Runner, examples: Example[]): Promise<string[]> {
  const shop = await runner.startShop();
  const failures: string[] = [];
  for (const example of examples) {
    await runner
      .tryExample(example, shop)
      .catch((error: Error) => failures.push(`${example.page}:${example.line}: ${error.message}`));
  }
  await shop.stop();
  return failures;
}

/** Lays out a checkout in which the previous runner finds this server and these elements, and the rest in `tools`. */
async function borrowRunner(previous: Release, tools: Release, folder: string): Promise<Runner> {
  for (const name of ["scripts/manual", "scripts/pack", "scripts/install", "scripts/writer.ts"]) {
    await cp(path.join(previous.folder, name), path.join(folder, name), { recursive: true });
  }
  await writeFile(path.join(folder, "package.json"), JSON.stringify({ type: "module" }));
  await mkdir(path.join(folder, "scripts/node_modules/@reins"), { recursive: true });
  const links = {
    ...Object.fromEntries(
      ["node_modules", "packages", "services"].map((name) => [name, path.join(tools.folder, name)]),
    ),
    "scripts/release": path.join(current.folder, "scripts/release"),
    "scripts/node_modules/@reins/testkit": path.join(current.folder, "packages/testkit"),
  };
  for (const [name, target] of Object.entries(links)) await symlink(target, path.join(folder, name));

  const files = ["examples", "shop", "try-example", "type-errors"];
  const checkout = new Release(folder);
  const modules = await Promise.all(files.map((file) => checkout.load<object>(`scripts/manual/${file}.ts`)));
  return Object.assign({}, ...modules) as Runner;
}
