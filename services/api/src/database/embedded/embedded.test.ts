import { copyMigratedDatabase, createTempFolder } from "@reins/testkit";
import { pino } from "pino";
import { afterAll, beforeAll, expect, it } from "vitest";
import { openEmbedded } from "./embedded.ts";

let folder, database;
beforeAll(async () => {
  folder = await createTempFolder("reins-embedded-");
  await copyMigratedDatabase(folder.path);
  database = await openEmbedded(folder.path, [], pino({ level: "silent" }));
});
afterAll(async () => {
  await database?.close();
  await folder.remove();
});

const USES = {
  queries: () => database.readers.query("select 1"),
  async transactions() {
    const client = await database.writers.connect();
    await client.query("begin; commit");
    client.release();
  },
};

it.each(Object.entries(USES))("lets the server attend to its sockets between waiting %s", async (_, use) => {
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const endedInTurn = await Promise.all(Array.from({ length: 20 }, () => use().then(() => turns)));
  clearImmediate(next);

  expect(new Set(endedInTurn).size).toBe(20);
});
