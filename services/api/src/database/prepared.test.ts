import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { expect, it } from "vitest";
import { clientOf, prepared } from "./prepared.ts";

/** Answers every statement with one row, which holds its own name. */
const clientNamed = (name) => ({ query: async () => ({ rows: [[name]] }) });

it("finds the client where Drizzle keeps it, also in a transaction", async () => {
  const client = clientNamed("one");
  const db = drizzle({ client });
  expect(clientOf(db)).toBe(client);
  expect(await db.transaction(async (tx) => clientOf(tx))).toBe(client);
});

it("sends a statement that was built once to each caller's own client", async () => {
  const run = prepared((db) => db.select({ name: sql`name` }).from(sql`somewhere`));
  const answers = await Promise.all(
    ["one", "two"].map((name) => run(drizzle({ client: clientNamed(name) }), {})),
  );
  expect(answers).toEqual([[{ name: "one" }], [{ name: "two" }]]);
});
