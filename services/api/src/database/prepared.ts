import { drizzle } from "drizzle-orm/node-postgres";
import type { Db, ReadDb } from "./database.ts";

// The only file that relies on Drizzle's internals: where a session and a statement keep their client. Drizzle
// ties a prepared statement to one client, and here each request has its own. prepared.test.ts fails if they move.

/** What Drizzle sends the statements of a `db` to. */
export function clientOf(db: ReadDb): object {
  return Reflect.get(db._.session, "client") as object;
}

/** A Drizzle query with placeholders. */
export interface Statement<Result> {
  prepare(name: string): { execute(values: Values): Promise<Result> };
}

type Values = Record<string, unknown>;

type Run<Result> = (db: ReadDb, values: Values) => Promise<Result>;

type Build<Result> = (db: Db) => Statement<Result>;

/** Runs a query that is built only once, as Drizzle takes longer to write one than to run it. */
export function prepared<Result>(build: Build<Result>): Run<Result> {
  let run: Run<Result> | undefined;
  return (db, values) => (run ??= onAnyClient(build(drizzle.mock()).prepare("")))(db, values);
}

function onAnyClient<Result>(statement: ReturnType<Statement<Result>["prepare"]>): Run<Result> {
  return (db, values) =>
    Object.assign(Object.create(statement) as typeof statement, { client: clientOf(db) }).execute(values);
}

/**
 * `prepared` for a family of queries. `shape` must tell them apart, and must never hold a caller's text. Without
 * a `name`, a statement is planned afresh outside a write.
 */
export function preparedByShape<Result>(): (
  db: ReadDb,
  shape: string,
  build: Build<Result>,
  values: Values,
  name?: string,
) => Promise<Result> {
  const statements = new Map<string, Run<Result>>();
  return (db, shape, build, values, name) => {
    // Built here, so that what is kept doesn't hold on to the first caller's `build`.
    const run = statements.get(shape) ?? onAnyClient(build(drizzle.mock()).prepare(name ?? ""));
    statements.set(shape, run);
    return run(db, values);
  };
}
