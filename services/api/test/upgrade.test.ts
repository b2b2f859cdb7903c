// Opens the data set that the last release stored. `npm run release:record` writes it.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { startReins } from "@reins/testkit";
import { readMigrationFiles } from "drizzle-orm/migrator";
import { buildSchema } from "graphql";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Scene } from "./scene.ts";

const recorded = (file) => readFileSync(new URL(`../../../release/${file}`, import.meta.url), "utf8");
const { setup, questions } = JSON.parse(recorded("answers.json"));
const history = questions.find(({ about }) => about === "history").answer.data.history.nodes;

/** The database as that release left it: only its migrations have run. */
function releasedDatabase() {
  const migrationsFolder = fileURLToPath(new URL("../migrations", import.meta.url));
  const count = JSON.parse(recorded("migrations.json")).offers.length;
  const migrations = readMigrationFiles({ migrationsFolder }).slice(0, count);
  const ran = migrations.map(({ hash, folderMillis }) => `('${hash}', ${folderMillis})`);
  return [
    "drop schema reins cascade",
    ...migrations.flatMap(({ sql }) => sql),
    "create table reins.migrations (id serial primary key, hash text not null, created_at bigint)",
    `insert into reins.migrations (hash, created_at) values ${ran.join()}`,
    "delete from reins.counter",
    recorded("data.sql"),
  ].join(";\n");
}

let reins;
beforeAll(async () => {
  reins = await startReins(setup);
  await reins.kill();
  await reins.sql(releasedDatabase());
  // On the embedded database, sql() has started the server.
  if (reins.databaseUrl) await reins.restart();
});
afterAll(() => reins?.stop());

async function ask({ query, token = reins.token }) {
  const { data, errors = [] } = await reins.request(query, {}, { token });
  return { data, errorCodes: errors.map(({ extensions }) => extensions.code) };
}

test("the data set has rows in every table, and a change of every kind", () => {
  expect(recorded("data.sql")).not.toMatch(/\[\s*\]\$rows\$/);
  const kinds = buildSchema(recorded("schema.graphql")).getType("ChangeKind").getValues();
  const changed = history.flatMap(({ changes }) => changes.nodes.map(({ kind }) => kind));
  expect(new Set(changed)).toEqual(new Set(kinds.map(({ name }) => name)));
});

test.each(questions)("it answers as that release did about $about", async (question) => {
  // A JSON value may gain a field.
  expect(await ask(question)).toMatchObject(question.answer);
});

test("a commit of that release can be reverted, and then the recorded answer no longer holds", async () => {
  const { revision } = history.find(({ changes }) => changes.nodes[0].kind === "MODEL_REPLACEMENT");
  await new Scene(reins).write("revert", { revision });

  const [question] = questions;
  const answer = await ask(question);
  expect(answer.data.effectiveConfig.model).toBe("opus");
  expect(answer).not.toMatchObject(question.answer);
});
