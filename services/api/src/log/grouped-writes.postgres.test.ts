import pg from "pg";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openSocket } from "../../test/raw-socket.ts";
import { endsWith, ownScene, sharedScene, times } from "../../test/scene.ts";

const scene = sharedScene();

const SAVE = `mutation ($input: SaveTaskInput!) { saveTask(input: $input) { revision errors { code } } }`;

// The titles "now" and "later" stand for bugs: one fails its statement, and the other the whole transaction.
beforeAll(() =>
  scene.reins.sql(`
    create table transactions (project_id text, id bigint);
    create function note() returns trigger language plpgsql as $$ begin
      if new.title = tg_argv[0] then raise 'This write fails.'; end if;
      insert into public.transactions values (new.project_id, txid_current());
      return null;
    end $$;
    create trigger at_once after insert on reins.tasks for each row execute function note('now');
    create constraint trigger at_the_end after insert on reins.tasks deferrable initially deferred
      for each row execute function note('later');
    create function fail() returns trigger language plpgsql as $$ begin raise 'This write fails.'; end $$;
    create constraint trigger at_the_end after insert on reins.profiles deferrable initially deferred
      for each row when (new.name = 'later') execute function fail();`),
);

/** Sends them all at once, and checks that exactly those that were acknowledged are stored and logged. */
async function saveAtOnce(inputOf) {
  const project = await scene.project();
  const start = await scene.revision();
  const answers = await times(60, async (index) => {
    const key = `task-${index}`;
    const { data, errors } = await scene.reins.request(SAVE, { input: { project, key, ...inputOf(index) } });
    const { revision, errors: refusals = [] } = data?.saveTask ?? {};
    return { key, revision, code: errors?.[0].extensions.code ?? refusals[0]?.code };
  });
  const acknowledged = answers.filter(({ code }) => !code).toSorted((a, b) => a.revision - b.revision);
  const stored = await scene.reins.sql(`
    select t.key, revision::int from reins.tasks t join reins.changes using (revision)
    where revision > ${start} order by revision`);
  expect(stored).toEqual(acknowledged.map(({ key }, index) => ({ key, revision: start + 1 + index })));
  expect(acknowledged).toMatchObject(stored);
  expect(await scene.revision()).toBe(start + stored.length);
  return { project, codes: answers.map(({ code }) => code) };
}

/** Has the second mutation join the transaction of the first, and gives both answers. */
async function together(first, second, secondToken) {
  const holder = new pg.Client(scene.reins.databaseUrl);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query("begin; select from reins.revision_counter for update");
  const blocked =
    "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  // One socket's writes would wait for each other.
  const [a, b, c] = await times(3, (index) => openSocket(scene.reins, index === 2 ? secondToken : undefined));
  const answerTo = (id) => [...a.messages, ...c.messages].find((message) => message.id === id)?.payload;

  a.send("first", first);
  await expect.poll(() => scene.reins.sql(blocked)).toHaveLength(1);
  b.send("on the other connection", `mutation { saveProject(input: { key: "other" }) { revision } }`);
  await expect.poll(() => scene.reins.sql(blocked)).toHaveLength(2);
  c.send("second", second);
  c.send("behind it", "{ __typename }");
  await expect.poll(() => answerTo("behind it")).toBeDefined();
  await holder.query("commit");
  await expect
    .poll(() => answerTo("first") && (answerTo("second") ?? c.socket.readyState === c.socket.CLOSED))
    .toBeTruthy();
  return [answerTo("first"), answerTo("second")];
}

describe("writes that wait for each other", () => {
  it("share transactions, and one that is refused or fails takes no other with it", async () => {
    const inputs = [{}, { list: "nowhere" }, {}, { title: "now" }];
    const { project, codes } = await saveAtOnce((index) => inputs[index % 4]);

    const expected = [undefined, "NOT_FOUND", undefined, "INTERNAL_SERVER_ERROR"];
    expect(codes).toEqual(codes.map((_, index) => expected[index % 4]));
    const [{ transactions }] = await scene.reins.sql(`
      select count(distinct t.id)::int as transactions
      from transactions t join reins.projects p on p.id = t.project_id where p.key = '${project}'`);
    expect(transactions).toBeLessThan(30);
  });

  it("are acknowledged only once their transaction is stored", async () => {
    const { codes } = await saveAtOnce((index) => (index % 20 === 10 ? { title: "later" } : {}));
    expect(codes[10]).toBe("INTERNAL_SERVER_ERROR");
  });

  it("leave no trace of a version that one registered and the next read, when their transaction fails", async () => {
    const { key } = await scene.register();
    const { version } = await (await ownScene()).register({ key, name: "Lost" });

    const answers = await together(
      `mutation { registerBlueprint(input: { key: "${key}", name: "Lost" }) { revision } }`,
      `mutation { saveProfile(input: { blueprint: "${key}", name: "later", blueprintVersion: "${version}" }) { revision } }`,
    );
    expect(answers).toMatchObject([endsWith("INTERNAL_SERVER_ERROR"), endsWith("INTERNAL_SERVER_ERROR")]);
    expect(await scene.blueprint(key, "name", version)).toBeNull();
  });

  it("don't include one whose token the write before it has revoked", async () => {
    const { id, secret } = await scene.token({ role: "EDITOR" });
    const [revoked] = await together(
      `mutation { revokeToken(input: { id: "${id}" }) { revision } }`,
      'mutation { setGlobalOverride(input: { model: "opus" }) { revision } }',
      secret,
    );
    expect(revoked.data.revokeToken.revision).toEqual(expect.any(Number));
    expect(await scene.config({})).toEqual({ model: null });
  });
});

it("a write whose checks run side by side sends its connection one query at a time", async () => {
  const project = await scene.project();
  await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
  await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
  const document = JSON.parse(JSON.stringify(await scene.exported({ project })).replaceAll("opus", "haiku"));
  await scene.write("applyConfig", { document, overwrite: true });
  expect(scene.reins.output()).not.toContain("DeprecationWarning");
});
