import pg from "pg";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { sharedScene, times } from "../../test/scene.ts";

const scene = sharedScene();

// The instructions "Fail." stand for a bug that fails a statement.
beforeAll(() =>
  scene.reins.sql(`
    create table appends (at timestamptz);
    create function note() returns trigger language plpgsql as $$ begin
      insert into public.appends values (now());
      return null;
    end $$;
    create trigger note after insert on reins.commits for each statement execute function note();
    create function fail() returns trigger language plpgsql as $$ begin raise 'This write fails.'; end $$;
    create trigger fail after insert on reins.overrides
      for each row when (new.instructions = 'Fail.') execute function fail();`),
);

const edit =
  (task, fields = 'model: "opus"') =>
  (project) =>
    `mutation { done: setTaskOverride(input: { project: "${project}", task: "${task}", ${fields} }) {
    revision errors { code } record: override { revision } } }`;
const start = (fields) => (project) =>
  `mutation { done: startRun(input: { project: "${project}", ${fields} }) { revision errors { code } record: run { id } } }`;

/** Has the writes wait for the lock in this order, and gives their answers, with revisions counted from then. */
async function whileLocked(project, writes, tokens = []) {
  const base = await scene.revision();
  await scene.reins.sql("delete from appends");
  const holder = new pg.Client(scene.reins.databaseUrl);
  await holder.connect();
  onTestFinished(() => holder.end());
  // One socket's writes would wait for each other.
  const sockets = await times(writes.length, (index) => openSocket(scene.reins, tokens[index]));
  const answerOn = ({ messages }, id) => messages.find((message) => message.id === id)?.payload;
  await holder.query("begin; select from reins.revision_counter for update");
  for (const [index, socket] of sockets.entries()) {
    socket.send("write", writes[index](project));
    socket.send("behind it", "{ __typename }");
    await expect.poll(() => answerOn(socket, "behind it"), { interval: 5 }).toBeDefined();
  }
  await holder.query("commit");
  await expect.poll(() => sockets.every((socket) => answerOn(socket, "write"))).toBe(true);

  const answers = sockets.map((socket) => {
    const { data, errors } = answerOn(socket, "write");
    const { revision, errors: refusals = [], record } = data?.done ?? {};
    return {
      revision: revision && revision - base,
      code: errors?.[0].extensions.code ?? refusals[0]?.code,
      record,
    };
  });
  const logged = await scene.reins.sql(`
    select revision::int - ${base} as revision, task_key as task, list_key as list, kind,
      (after ->> 'revision')::int - ${base} as "inRecord"
    from reins.changes where revision > ${base} order by 1, position`);
  for (const { revision, inRecord } of logged) expect(inRecord).toBe(revision);
  return { answers, logged, appends: (await scene.reins.sql("select from appends")).length };
}

it("writes to different tasks share one statement, and each is a commit of its own with its own author", async () => {
  const project = await scene.project();
  const { secret } = await scene.token({ name: "Worker", role: "RUNNER" });
  const changes = scene.subscribe(
    `subscription { changes(project: "${project}", after: ${await scene.revision()}, kinds: [OVERRIDE, RUN]) { actor } }`,
  );
  const writes = [edit("t1"), start('task: "t2"'), edit("t3"), start('subject: "ada"')];
  const { answers, logged, appends } = await whileLocked(project, writes, [undefined, secret]);

  expect(answers.map(({ revision }) => revision)).toEqual([1, 2, 3, 4]);
  expect(logged.filter(({ kind }) => kind !== "TASK")).toMatchObject([
    { revision: 1, kind: "OVERRIDE", task: "t1", list: "inbox" },
    { revision: 2, kind: "RUN", task: "t2", list: null },
    { revision: 3, kind: "OVERRIDE", task: "t3", list: null },
    { revision: 4, kind: "RUN", task: null },
  ]);
  expect(appends).toBe(1);
  for (const actor of ["admin", "Worker", "admin", "admin"]) expect(await changes.next()).toEqual({ actor });
  expect(await scene.config({ project, task: "t3" })).toEqual({ model: "opus" });
  expect(await scene.reins.sql(`select seconds from reins.leases`)).toEqual([{ seconds: 3600 }]);
});

it("one that is refused or changes nothing leaves no gap in the revisions", async () => {
  const project = await scene.project();
  const writes = [edit("a", 'list: "nowhere"'), edit("b"), edit("t1", "model: null"), edit("c"), edit("d")];
  const { answers, appends } = await whileLocked(project, writes);

  expect(answers).toMatchObject([
    { code: "NOT_FOUND" },
    { revision: 1 },
    { revision: 0 },
    { revision: 2 },
    { revision: 3 },
  ]);
  expect(answers[4].record.revision).toBe(await scene.revision());
  expect(appends).toBe(1);
});

it("those with a task or an idempotency key in common see each other, in their order", async () => {
  const project = await scene.project();
  const keyed = start('idempotencyKey: "once"');
  const writes = [
    edit("t1"),
    start('task: "t1"'),
    start('task: "t1"'),
    edit("t1", 'model: "haiku"'),
    keyed,
    keyed,
  ];
  const { answers } = await whileLocked(project, writes);

  expect(answers.map(({ code }) => code)).toEqual([
    undefined,
    undefined,
    "TASK_RUNNING",
    "TASK_RUNNING",
    undefined,
    undefined,
  ]);
  expect(answers[5].record).toEqual(answers[4].record);
  const { run } = await scene.query(`{ run(id: "${answers[1].record.id}") { config { model } } }`);
  expect(run.config.model).toBe("opus");
});

it("one whose statement fails takes no other with it", async () => {
  const project = await scene.project();
  const { answers, logged } = await whileLocked(project, [
    edit("a"),
    edit("b", 'instructions: "Fail."'),
    edit("c"),
  ]);

  expect(answers.map(({ code }) => code)).toEqual([undefined, "INTERNAL_SERVER_ERROR", undefined]);
  expect(logged.flatMap(({ kind, task }) => (kind === "OVERRIDE" ? task : [])).sort()).toEqual(["a", "c"]);
});
