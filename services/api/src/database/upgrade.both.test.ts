// Opens the data set that each release stored. `npm run release:record` writes them.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { isLong, startReins } from "@reins/testkit";
import { getTableColumns } from "drizzle-orm";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Scene } from "../../test/scene.ts";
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
    "delete from reins.counter",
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
});

// What these show doesn't depend on the database, and the embedded one is slow to start.
if (isLong || process.env.REINS_TEST_DATABASE === "postgres")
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
