import path from "node:path";
import { expectSameAnswers } from "./compare.ts";
import { MISREADS } from "./exceptions.ts";
import { answerTo, type Answered } from "./interview.ts";
import { publicCatalogs } from "./public-files.ts";
import { current, type Release } from "./releases.ts";
import { selectionsOf } from "./selections.ts";
import { withSite } from "./site.ts";

const CONFIG = "hash model systemPrompt tools disallowedTools values enabled";

/** Both releases read the built-in agents and each public catalog. Only the listed misreads may differ. */
export async function checkAgentFiles(previous: Release): Promise<void> {
  const fields = selectionsOf(await previous.schema())("Blueprint");
  for (const catalog of [undefined, ...publicCatalogs()]) {
    const env = catalog ? { REINS_AGENTS: catalog, REINS_BUILTIN_AGENTS: "false" } : {};
    await withSite("postgres", env, async (site) => {
      const old = await site.start(previous);
      const { blueprints } = await old.query("{ blueprints(first: 500) { nodes { key version } } }");
      const answered: Answered[] = [];
      for (const { key, version } of blueprints.nodes) {
        const query = `query ($key: ID!, $version: String) {
          blueprint(key: $key) { ${fields} }
          current: effectiveConfig(blueprint: $key) { ${CONFIG} }
          pinned: effectiveConfig(blueprint: $key, blueprintVersion: $version) { ${CONFIG} }
        }`;
        const question = { about: key, query, variables: { key, version } };
        answered.push({ ...question, answer: await answerTo(old, question) });
      }
      await old.stop();
      console.log(catalog ? path.basename(catalog) : "The built-in agents");
      await expectSameAnswers(await site.start(current), answered, MISREADS);
    });
  }
}
