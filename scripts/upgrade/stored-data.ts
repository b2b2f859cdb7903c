import assert from "node:assert/strict";
import { cp } from "node:fs/promises";
import path from "node:path";
import type { Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";
import { expectSameAnswers } from "./compare.ts";
import { AFTER_A_RESTORE, IN_STORED_DATA } from "./exceptions.ts";
import { fill, UNDONE } from "./fill.ts";
import { Interview } from "./interview.ts";
import { current, type Release } from "./releases.ts";
import { withSite, type DatabaseKind } from "./site.ts";

const ENV = { REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "the check's key" };

/** The previous release fills a database. This one must answer the same from it, and from its backup. */
export function checkStoredData(previous: Release, kind: DatabaseKind): Promise<void> {
  return withSite(kind, ENV, async (site) => {
    // The built-in agents as they were, since a changed one is a commit. The part `agent-files` compares them.
    const catalog = path.join(site.folder, "catalog");
    for (const folder of ["examples/demo/agents", "packages/agent-defs/agents"]) {
      await cp(path.join(previous.folder, folder), catalog, { recursive: true });
    }
    const env = { REINS_AGENTS: catalog };
    const old = await site.start(previous, env);
    const interview = new Interview(old, await previous.schema());
    await interview.askEverything(await fill(old, previous));
    const { exportConfig: document, revision } = await old.query("{ exportConfig revision }");
    await old.stop();
    const backup = path.join(site.folder, "backup.gz");
    await previous.command(["backup", backup], site.env);

    console.log(`${revision} commits, upgraded in place`);
    const upgraded = await site.start(current, env);
    await expectSameAnswers(upgraded, interview.answered, IN_STORED_DATA);
    await revertAndApply(upgraded, document);
    await upgraded.stop();

    const other = kind === "embedded" ? "postgres" : "embedded";
    console.log(`Its backup, restored into ${other}`);
    await withSite(other, site.env, async (target) => {
      await current.command(["restore", backup], target.env);
      const restored = await target.start(current, env);
      await expectSameAnswers(restored, interview.answered, [...IN_STORED_DATA, ...AFTER_A_RESTORE]);
    });

    // The way back.
    await previous.command(["restore", backup, "--replace"], site.env);
    const again = await site.start(previous, env);
    assert.deepEqual((await again.query("{ exportConfig }")).exportConfig, document);
  });
}

/** Reverts commits of the previous release, and then has that release's export put everything back. */
async function revertAndApply(reins: Reins, document: object): Promise<void> {
  const write = writerFor(reins);
  const exported = async (): Promise<object> => (await reins.query("{ exportConfig }")).exportConfig;
  // All that it may change is the order of a value's keys.
  const fields = "changes { action differences { before after } }";
  for (const { action, differences } of (await write("applyConfig", { document, prune: true }, fields))
    .changes) {
    assert.equal(action, "UPDATED");
    for (const { before, after } of differences) assert.deepEqual(after, before);
  }

  const { history } = await reins.query(`{ history(search: "${UNDONE}") { nodes { revision } } }`);
  for (const { revision } of history.nodes) await write("revert", { revision });
  assert.notDeepEqual(await exported(), document);
  await write("applyConfig", { document, prune: true, overwrite: true });
  assert.deepEqual(await exported(), document);
  console.log(`  ${history.nodes.length} commits were reverted, and the export brought them back.`);
}
