// Opens the data set that each release stored. `npm run release:record` writes them.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startReins } from "@reins/testkit";
import { getTableColumns } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Copy, listRecords } from "../../test/copies.ts";
import { untilErased } from "../../test/erasing.ts";
import { Scene } from "../../test/scene.ts";
import { isThorough } from "../../test/short-form.ts";
import { tablesHolding } from "../../test/traces.ts";
import { encodeOpaque } from "../core/opaque.ts";
import { kinds } from "../modules/index.ts";

const folder = new URL("../../../../release/data/", import.meta.url);
const releases = readdirSync(folder).map((version) => {
  const read = (file) => readFileSync(new URL(`${version}/${file}`, folder), "utf8");
  return { version, rows: read("rows.sql"), ...JSON.parse(read("answers.json")) };
});

/** Starts on the database as that release left it, where only its migrations have run. */
async function open({ setup, migrations, rows }, andThen = "") {
  const migrationsFolder = fileURLToPath(new URL("../../migrations", import.meta.url));
  const released = readMigrationFiles({ migrationsFolder }).slice(0, migrations);
  const ran = released.map(({ hash, folderMillis }) => `('${hash}', ${folderMillis})`);
  const statements = [
    "drop schema reins cascade",
    ...released.flatMap(({ sql }) => sql),
    "create table reins.migrations (id serial primary key, hash text not null, created_at bigint)",
    `insert into reins.migrations (hash, created_at) values ${ran.join()}`,
    `delete from reins.${rows.includes("reins.revision_counter") ? "revision_counter" : "counter"}`,
    rows,
    "set constraints all immediate",
    andThen,
  ];

  const reins = await startReins(setup);
  await reins.kill();
  await reins.sql(statements.join(";\n"));
  // On the embedded database, sql() has started the server.
  if (reins.databaseUrl) await reins.restart();
  return reins;
}

async function expectRecordedAnswer(reins, { query, token = reins.token, answer }) {
  const { data, errors = [] } = await reins.request(query, {}, { token });
  // A JSON value may gain a field.
  expect({ data, errorCodes: errors.map(({ extensions }) => extensions.code) }).toMatchObject(answer);
}

const questionAbout = (subject, { questions }) => questions.find(({ about }) => about === subject);

describe.each(releases)("on what release $version stored", (release) => {
  let reins;
  beforeAll(async () => {
    reins = await open(release);
  });
  afterAll(() => reins?.stop());

  test.each(release.questions)("it answers as that release did about $about", (question) =>
    expectRecordedAnswer(reins, question),
  );

  test("each kind's upgrade gives that release's logged records today's fields", async () => {
    const logged = await reins.sql(
      "select distinct on (kind) kind, after from reins.changes where after is not null",
    );
    expect(logged).not.toEqual([]);
    for (const { kind, after } of logged) {
      const fields = Object.keys(getTableColumns(kinds.get(kind).table));
      expect(Object.keys(kinds.upgrade(kind, after)).sort(), kind).toEqual(fields.sort());
    }
  });

  test("a copy that follows that release's log from its start has the records that it left", async () => {
    const scene = new Scene(reins);
    const { history } = await scene.query("{ history(first: 1) { nodes { revision } } }");
    const copy = await Copy.start(scene, { asOf: 0 });
    await copy.connect().reach(history.nodes[0].revision);
    expect(copy.records.size).toBeGreaterThan(10);
    expect(copy.records).toEqual((await listRecords(scene, { asOf: copy.revision })).records);
  });

  if (release.version === "0.1.0") {
    test("that release's runs have the fields that came later, and its versions their numbers", async () => {
      const { runs, history } = await reins.query(`{
      runs { nodes { taskKey config { hash revision templateHash variables parameters fallbackModels messages { role } } } }
      history(kinds: [BLUEPRINT]) { nodes { changes { nodes { versions { number } } } } }
    }`);
      expect(runs.nodes).not.toEqual([]);
      for (const { taskKey: task, config } of runs.nodes) {
        const past = await new Scene(reins).config({ project: "shop", task, asOf: config.revision }, "hash");
        expect(config).toMatchObject({
          templateHash: past.hash,
          variables: ["product"],
          fallbackModels: [],
          messages: [],
        });
        expect(config.hash).not.toBe(past.hash);
      }
      expect(history.nodes.at(-1).changes.nodes[0].versions).toEqual([{ number: 1 }]);
    });

    test("that release's commits have only a name, and its tokens can be replaced", async () => {
      const { commit, tokens } = await reins.query(`{
      commit(revision: 2) { actor actorId actorKind }
      tokens(state: ACTIVE) { nodes { id role actor { id } } }
    }`);
      expect(commit).toEqual({ actor: expect.stringMatching(/./), actorId: null, actorKind: null });
      const [{ id: replaces, role, actor }] = tokens.nodes;
      const input = { name: "next", role, replaces, keepReplaced: true };
      const { token } = await new Scene(reins).write("createToken", input, "token { actor { id } }");
      expect(token).toEqual({ actor });
    });

    test("a cursor that it gave for its runs still leads to the next page", async () => {
      const { runs } = await reins.query("{ runs { nodes { id } } }");
      const { history } = await reins.query("{ history(kinds: [RUN], first: 1) { nodes { revision } } }");
      const [{ revision }] = history.nodes;
      const after = encodeOpaque("cursor", String(revision));
      const next = await reins.query(`{ runs(after: "${after}") { nodes { id } } }`);
      expect(next.runs.nodes).toEqual(runs.nodes.slice(1));
      expect(next.runs.nodes).not.toEqual([]);
    });
  }

  test("a task that was deleted under that release stays deleted", async () => {
    const { errors } = await new Scene(reins).attempt("startRun", { project: "shop", task: "deleted" });
    expect(errors).toMatchObject([{ code: "NOT_FOUND", path: "/task" }]);
  });

  test("that release's export applies, and changes nothing", async () => {
    const document = questionAbout("the export", release).answer.data.exportConfig;
    const before = await reins.query("{ revision }");
    await new Scene(reins).write("applyConfig", { document, prune: true, overwrite: true });
    expect(await reins.query("{ revision }")).toEqual(before);
  });

  test("a commit of that release can be reverted", async () => {
    const commits = questionAbout("history", release).answer.data.history.nodes;
    const { revision } = commits.find(({ changes }) => changes.nodes[0].kind === "MODEL_REPLACEMENT");
    await new Scene(reins).write("revert", { revision });

    const { effectiveConfig } = await reins.query(questionAbout("a task's config", release).query);
    expect(effectiveConfig.model).toBe("opus");
  });

  if (isThorough && release.version === "0.1.0")
    test("that release's runs are counted, and its project is erased without a trace", async () => {
      const scene = new Scene(reins);
      const { runs } = await scene.query("{ runs(status: SUCCEEDED) { nodes { id config { model } } } }");
      const [{ id, config }] = runs.nodes;
      // A change to a run is taken out of the totals that the migration made, so those must be the same cells.
      await scene.write("finishRun", {
        id,
        outcome: "SUCCEEDED",
        usage: [{ inputTokens: 7, outputTokens: 1, cost: 2 }],
      });
      const { runStats } = await scene.query(`{ runStats(groupBy: [MODEL, VERSION]) {
      model blueprintVersionNumber runs failed inputTokens cost runsWithoutCost } }`);
      const counted = runStats.find(({ cost }) => cost !== null);
      expect(counted).toMatchObject({
        model: config.model,
        blueprintVersionNumber: 1,
        inputTokens: 7,
        cost: 2,
      });
      expect(counted.runs - counted.runsWithoutCost).toBe(1);
      expect(await reins.sql("select from reins.run_totals where runs < 1 or 0 > any(counts)")).toEqual([]);

      const traces = ["Zur Ecke", "Still running", "inbox", "careful"];
      await scene.write("eraseProject", { key: "shop", confirm: "shop" });
      await untilErased(scene);
      expect(await tablesHolding(reins, traces)).toEqual([]);
      const left =
        "select (select count(*) from reins.run_snapshots) + (select count(*) from reins.run_totals) as rows";
      expect(Number((await reins.sql(left))[0].rows)).toBe(0);
    });
});

// What these show doesn't depend on the database, and the embedded one is slow to start.
if (isThorough)
  describe("the check itself", () => {
    const [release] = releases;

    test("passes a migration that only adds", async () => {
      const reins = await open(
        release,
        "alter table reins.tasks add extra text; create table reins.extra ()",
      );
      onTestFinished(() => reins.stop());
      for (const question of release.questions) await expectRecordedAnswer(reins, question);
    });

    describe("fails a migration that loses", () => {
      const LOSSES = {
        "a task's config": "update reins.overrides set model = null",
        "a token and a secret": "delete from reins.secrets",
        "the tokens": "delete from reins.tokens where name = 'former'",
        history: "update reins.commits set note = null",
        runs: "update reins.runs set title = null",
      };
      let reins;
      beforeAll(async () => {
        reins = await open(release, Object.values(LOSSES).join(";"));
      });
      afterAll(() => reins?.stop());

      test.each(Object.keys(LOSSES))("%s", async (subject) => {
        const check = expectRecordedAnswer(reins, questionAbout(subject, release));
        await expect(check).rejects.toThrow(/to match object/);
      });
    });
  });
