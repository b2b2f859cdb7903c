import { drizzle } from "drizzle-orm/node-postgres";
import type { Db, ReadDb } from "./database.ts";
import { statementName } from "./statement-name.ts";

// The only file that relies on Drizzle's internals: where a session and a statement keep their client. Drizzle
// ties a prepared statement to one client, and here each request has its own. prepared.test.ts fails if they move.

/** What Drizzle sends the statements of a `db` to. */
export function clientOf(db: ReadDb): object {
  return Reflect.get(db._.session, "client") as object;
}

/** A Drizzle query with placeholders. */
export interface Statement<Result> {
  toSQL(): { sql: string };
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
 * `prepared` for a family of queries. `shape` must tell them apart, and must never hold a caller's text. Outside a
 * write, a statement is planned afresh each time unless it `keepsPlan`.
 */
export function preparedByShape<Result>(): (
  db: ReadDb,
  shape: string,
  build: Build<Result>,
  values: Values,
  keepsPlan?: boolean,
) => Promise<Result> {
  const statements = new Map<string, Run<Result>>();
  return (db, shape, build, values, keepsPlan) => {
    // Built here, so that what is kept doesn't hold on to the first caller's `build`.
    let run = statements.get(shape);
    if (!run) {
      const statement = build(drizzle.mock());
      run = onAnyClient(statement.prepare(keepsPlan ? statementName(statement.toSQL().sql) : ""));
      statements.set(shape, run);
    }
    return run(db, values);
  };
}
