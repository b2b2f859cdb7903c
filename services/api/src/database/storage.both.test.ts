import { failToStart, sized } from "@reins/testkit";
import { getTableName } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { ownScene, times } from "../../test/scene.ts";
import { isThorough } from "../../test/short-form.ts";
import { kinds } from "../modules/index.ts";

const TABLES = Object.fromEntries(kinds.all.map(({ name, table }) => [name, getTableName(table)]));

const camelCased = (row) =>
  Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
      value,
    ]),
  );

describe("storage", () => {
  if (isThorough)
    it("logs whole records, so that replaying the log gives the tables", async () => {
      const scene = await ownScene({ env: { REINS_SECRET_KEY: "a key for this test" } });
      for (const project of [await scene.project("kept"), await scene.project("doomed")]) {
        await scene.write("saveList", { project, key: "inbox", workingDir: "/srv" });
        await scene.write("setTaskOverride", {
          project,
          task: "t2",
          list: "inbox",
          agent: { blueprint: "judge" },
        });
        await scene.write("setTaskOverride", { project, task: "t2", instructions: "Hurry." });
        await scene.write("saveProfile", {
          project,
          blueprint: "judge",
          translations: [{ locale: "de", name: "Richter" }],
        });
        await scene.write("saveProfile", { project, blueprint: "judge", key: "fast", isDefault: true });
        await scene.write("startRun", { project, task: "t2", metadata: { attempt: 1 } });
        await scene.write("saveProfile", {
          project,
          blueprint: "researcher",
          values: { set: { researchIntervalMs: 600_000 } },
        });
        await scene.write("setAgentEnabled", { project, blueprint: "judge", enabled: false });
      }
      await scene.write("replaceModel", { from: "retired", to: "opus" });
      await scene.write("saveSnippet", { key: "tone", text: "Be brief." });
      await scene.token({ role: "VIEWER" });
      await scene.write("setModelPrice", { model: "opus", price: { input: 3, output: 15 } });
      await scene.write("saveWebhook", { key: "audit", url: scene.reins.url, enabled: false });
      await scene.write("eraseSubject", { subject: "someone" });
      const proposal = await scene.propose({}, ["setGlobalOverride", { model: "haiku" }]);
      await scene.write("setTrial", { proposal, percent: 12.5, projects: ["kept", "doomed"] });
      await scene.write("setReviewRule", { approvals: 2 });
      await scene.write("deleteProject", { key: "doomed", force: true });

      const rows = Object.entries(TABLES).map(
        ([kind, table]) => `select '${kind}' as kind, to_json(it) as row from reins.${table} it`,
      );
      const [{ log, stored, undeferred }] = await scene.reins.sql(`select
      (select json_agg(it order by revision, position) from reins.changes it) as log,
      (select json_agg(it) from (${rows.join(" union all ")}) it) as stored,
      (select json_agg(conname) from pg_constraint where contype = 'f' and not condeferred) as undeferred`);

      const replayed = new Map();
      for (const { kind, record_id, revision, before, after } of log) {
        const address = `${kind} ${record_id}`;
        expect(before).toEqual(replayed.get(address) ?? null);
        if (after) replayed.set(address, { ...after, revision });
        else replayed.delete(address);
      }
      expect(new Set(stored.map(({ kind }) => kind))).toEqual(new Set(Object.keys(TABLES)));
      expect(replayed).toEqual(
        new Map(stored.map(({ kind, row }) => [`${kind} ${row.id}`, camelCased(row)])),
      );
      expect(undeferred).toBeNull();
    });

  it("has every acknowledged write, and no half of one, after kill -9", async () => {
    const scene = await ownScene();
    const project = await scene.project();
    const acknowledged = [];

    const rounds = sized(1, 2);
    for (let round = 0; round < rounds; round++) {
      const enough = acknowledged.length + 40;
      await times(4, async (writer) => {
        for (let index = 0; index < 100; index++) {
          const task = `${round}-${writer}-${index}`;
          const payload = await scene
            .attempt("setTaskOverride", { project, task, list: "inbox", instructions: task })
            .catch(() => null);
          if (!payload) return;
          if (acknowledged.push({ task, revision: payload.revision }) === enough)
            await scene.reins.kill("SIGKILL");
        }
      });
      await scene.reins.restart();
    }

    const found = await scene.query(
      `{ project(key: "${project}") { tasks(first: 500) { nodes { key revision override { instructions } } } } }`,
    );
    const tasks = found.project.tasks.nodes.filter((task) => task.key !== "t1");
    expect(acknowledged.length).toBeGreaterThanOrEqual(40 * rounds);
    expect(acknowledged.length).toBeLessThan(50 * rounds);
    expect(tasks.map(({ key, revision }) => ({ task: key, revision }))).toEqual(
      expect.arrayContaining(acknowledged),
    );
    for (const task of tasks) expect(task.override).toEqual({ instructions: task.key });
  });

  if (isThorough)
    it("refuses a database that a newer release has written", async () => {
      const { reins } = await ownScene();
      const migrated = reins.sql(
        "insert into reins.migrations (hash, created_at) values ('future', 99999999999999)",
      );
      // On the embedded database the server restarts after the statement, and already fails then.
      await migrated.catch(() => undefined);
      const { code, output } = await failToStart({ env: reins.env });
      expect([code, output]).toEqual([1, expect.stringContaining("newer release of Reins")]);
    });
});
