// Stores one row and one log row for each request, in one prepared statement: no order, no rules and no GraphQL.
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import pg from "pg";
import { announce, isAuthorized } from "./shared.ts";

/** One for each of the benchmark's connections. */
const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
await pool.query(`
  create table if not exists bare_rows (id text primary key, record jsonb not null);
  create table if not exists bare_log (
    revision bigint generated always as identity primary key, at timestamptz not null default now(), record jsonb not null
  )`);

const STORE = `
  with stored as (insert into bare_rows values ($1, $2) on conflict (id) do update set record = $2)
  insert into bare_log (record) values ($2) returning revision`;

async function store(body: unknown): Promise<string> {
  const { input } = (body as { variables: { input: { project: string; task: string } } }).variables;
  const values = [`${input.project}/${input.task}`, input];
  const { rows } = await pool.query<object>({ name: "store", text: STORE, values });
  return JSON.stringify({ data: rows[0] });
}

const server = createServer((request, response) => {
  if (!isAuthorized(request.headers.authorization)) return void response.writeHead(401).end();
  json(request)
    .then(store)
    .then(
      (answer) => response.setHeader("content-type", "application/json").end(answer),
      () => response.writeHead(500).end(),
    );
});
server.listen(0, "127.0.0.1", () => announce(server));
