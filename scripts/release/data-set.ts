import assert from "node:assert/strict";
import type { Reins } from "@reins/testkit";
import { until } from "../until.ts";
import { questions } from "./questions.ts";
import { storeScene } from "./scene.ts";

/** Fills a new server, and returns its rows as SQL, with what it answers about them. */
export async function recordDataSet(reins: Reins): Promise<{ sql: string; questions: object[] }> {
  const { shopRevision, ...tokens } = await storeScene(reins);
  await assertEveryKindOfChange(reins);
  await reins.sql(KEEP_SIGNED_IN);
  await reins.restart();

  const answered = [];
  for (const question of questions(tokens, shopRevision)) {
    const { data, errors = [] } = await reins.request(
      question.query,
      {},
      { token: question.token ?? reins.token },
    );
    if (errors.length > 0 !== (question.token === tokens.revoked)) {
      throw new Error(`Unexpected answer about ${question.about}: ${JSON.stringify({ data, errors })}`);
    }
    answered.push({
      ...question,
      answer: { data, errorCodes: errors.map(({ extensions }) => extensions?.code) },
    });
  }

  await until("housekeeping has run", async () => (await reins.sql("select from reins.sealing_progress"))[0]);
  await reins.kill();
  const rows = await reins.sql<{ statement: string }>(DUMP);
  const empty = rows.filter(({ statement }) => /\[\s*\]\$rows\$/.test(statement));
  assert.deepEqual(empty, [], "A table has no rows. Add a write that fills it to scripts/release/scene.ts.");
  return { sql: `${rows.map(({ statement }) => statement).join("\n\n")}\n`, questions: answered };
}

async function assertEveryKindOfChange(reins: Reins): Promise<void> {
  const { __type } = await reins.query(`{ __type(name: "ChangeKind") { enumValues { name } } }`);
  for (const { name } of __type.enumValues) {
    const { history } = await reins.query(`{ history(kinds: [${name}]) { totalCount } }`);
    assert(history.totalCount > 0, `No ${name} was changed. Add such a write to scripts/release/scene.ts.`);
  }
}

/** A sign-in's token would run out, and a later release would then commit its deletion. */
const KEEP_SIGNED_IN = `
  update reins.changes set after = replace(after::text, expires_at::text, '32472144000000')::json
  from reins.tokens where kind = 'TOKEN' and record_id = tokens.id and expires_at is not null;
  update reins.tokens set expires_at = 32472144000000 where expires_at is not null`;

/** One statement for each table, with one line for each row. */
const DUMP = `
  -- Or the answers would change when these run out.
  update reins.leases set expires_at = '2999-01-01Z';
  update reins.heartbeats set alive_until = '2999-01-01Z';
  -- A server that stops gives up this lease, unless it has run out already.
  insert into reins.webhook_lease (single, server, until) values (true, 'gone', '2000-01-01Z') on conflict do nothing;
  set timezone = 'UTC';

  create function pg_temp.rows_of(name text) returns text language plpgsql as $body$
  declare result text;
  begin
    execute format(
      $$select string_agg(line, E',\\n' order by length(revision), revision, line collate "C")
        from (select row_to_json(t)::text as line, to_jsonb(t) ->> 'revision' as revision from reins.%I t) lines$$,
      name
    ) into result;
    return result;
  end $body$;

  select format(
    E'insert into reins.%1$I select * from json_populate_recordset(null::reins.%1$I, $rows$[\\n%2$s\\n]$rows$);',
    tablename, pg_temp.rows_of(tablename)
  ) as statement
  from pg_tables where schemaname = 'reins' and tablename <> 'migrations' order by tablename`;
