import { readFileSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { isLong } from "@reins/testkit";
import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { backUp, emptySite, refusal, restore, rowsOf, runBeside, SUCCESS } from "../../../test/backups.ts";
import { eraseProject, untilErased } from "../../../test/erasing.ts";
import { endsWith, objectOf, ownScene, Scene, times } from "../../../test/scene.ts";

const AWKWARD = 'Zoë 🐎 \u2028 "quoted" \\N \\u0000 {a,b} NULL\r\n\ttabbed ';
const KEYED = { env: { REINS_SECRET_KEY: "a key for the tests" } };
const project = "shop";
const task = { project, task: "t1", blueprint: "helper" };

/** Leaves something in every table. */
async function fill(scene) {
  await scene.project(project);
  const settingsSchema = objectOf({
    zebra: { type: "number", default: 0.1 },
    apiKey: { type: "string", writeOnly: true },
    a: { type: "string", default: AWKWARD },
  });
  const { version } = await scene.register({
    key: "helper",
    prompt: AWKWARD,
    tags: ["NULL", 'a,"b'],
    settingsSchema,
  });
  await scene.write("heartbeat", { blueprint: "helper", version, ttlSeconds: 3600 });
  await scene.write("saveProfile", {
    blueprint: "helper",
    values: { set: { apiKey: "PLAIN-key", zebra: 1e21 } },
  });
  await scene.write("setAgentEnabled", { project, blueprint: "judge", enabled: false });
  const { revision: earlier } = await scene.write("setProjectOverride", {
    project,
    model: "old",
    note: AWKWARD.trim(),
  });
  await scene.write("replaceModel", { from: "old", to: "opus" });
  await scene.write("saveSnippet", { key: "tone", text: AWKWARD, overridable: true });
  await scene.write("saveSnippet", { key: "tone", project, text: "" });
  await scene.write("setProjectOverride", {
    project,
    fallbackModels: [],
    parameters: { set: { topP: 0.1, seed: null } },
  });
  const customer = await scene.as({ role: "EDITOR", projects: [project] });
  await customer.write("setTaskOverride", { project, task: "t1", instructions: AWKWARD.repeat(50) });
  await scene.write("startRun", { ...task, leaseSeconds: 3600, metadata: { big: 2 ** 53 - 1, none: null } });
  await scene.write("setModelPrice", { model: "opus", price: { input: 0.1, output: 1 / 3 } });
  await scene.record({
    ...{ project, variables: { text: AWKWARD }, error: { message: AWKWARD } },
    ...{ usage: [{ inputTokens: 3, outputTokens: 7 }], scores: [{ name: "fit", value: 1e-300 }] },
  });
  await scene.write("saveWebhook", {
    key: "audit",
    url: scene.reins.url,
    kinds: ["RUN"],
    after: 0,
    enabled: false,
  });
  await scene.write("testWebhook", { key: "audit" });
  await scene.write("eraseSubject", { subject: "someone" });
  await eraseProject(scene, await scene.project());
  await untilErased(scene);
  await scene.write("applyConfig", { document: { format: 1, projects: { [project]: {} } } });
  const proposal = await scene.propose({ title: AWKWARD.trim() }, [
    "saveProfile",
    { blueprint: "helper", instructions: AWKWARD },
  ]);
  await scene.write("setTrial", { proposal, percent: 100 });
  await scene.write("setReviewRule", { approvals: 1 });
  const kept = await scene.token({ role: "RUNNER", projects: [project] });
  const revoked = await scene.token({ role: "ADMIN" });
  await scene.write("revokeToken", { id: revoked.id });
  return { earlier, kept: kept.secret, revoked: revoked.secret };
}

/** All that users can see of it, as text so that the order of keys counts. */
async function observe(scene, { earlier, kept, revoked }) {
  const config = "hash model systemPrompt values";
  const seen = await scene.query(`{
    now: effectiveConfig(project: "shop", task: "t1", blueprint: "helper") { ${config} }
    then: effectiveConfig(project: "shop", task: "t1", blueprint: "helper", asOf: ${earlier}) { ${config} revision }
    blueprint(key: "helper") { settingsSchema tags version }
    history(first: 50, kinds: [BLUEPRINT, PROFILE, PROJECT, LIST, TASK, OVERRIDE, AGENT_TOGGLE, MODEL_REPLACEMENT, RUN, TOKEN]) {
      totalCount nodes { revision at actor actorId note changes(first: 10) { nodes { differences { path before after } } } }
    }
    webhooks { key origin kinds deliveredUpTo attempts { at error } }
    runs { nodes { id status startedAt metadata variables cost config { ${config} } } }
    runStats(groupBy: [HOUR]) { period runs cost medianMs scores { mean } }
    tokens { nodes { id role projects createdAt revokedAt } }
    project(key: "shop") { storage { usedBytes } }
    proposals { nodes { number title approvalsNeeded trial { since } changes { nodes { differences { after } } } } }
    exportConfig
  }`);
  expect([seen.then.model, seen.now.model, seen.runs.nodes.length]).toEqual(["old", "opus", 2]);
  const { valuesWithSecrets } = await new Scene(scene.reins, kept).config(task, "valuesWithSecrets");
  expect(valuesWithSecrets.apiKey).toBe("PLAIN-key");
  await expect(new Scene(scene.reins, revoked).revision()).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
  return JSON.stringify(seen, null, 1);
}

it("moves from PostgreSQL to the embedded database and back, with every row of every table as it was", async () => {
  const source = await ownScene(KEYED);
  const made = await fill(source);
  const seen = await observe(source, made);
  await expect.poll(() => source.reins.sql("select from reins.sealing_progress")).toHaveLength(1);
  await source.reins.kill();
  // What no API writes today, and a copy through JavaScript's own types would change.
  await source.reins.sql(`
    insert into reins.run_snapshots values ('odd', '{"b": 1.10, "a":12345678901234567890,\n "a": null}'), ('none', 'null');
    insert into reins.trial_results values (7, 1, null, '{}', '{"runsWithoutUnit": 1.0}');
    update reins.replicas set alive_until = '2001-02-03 04:05:06.789012+05:30';
    alter database ${new URL(source.reins.databaseUrl).pathname.slice(1)} set datestyle = 'SQL, DMY'`);
  const { file } = await backUp(source);
  await source.reins.sql(
    `alter database ${new URL(source.reins.databaseUrl).pathname.slice(1)} reset datestyle`,
  );
  const rows = await rowsOf(source);
  expect(
    Object.keys(rows)
      .filter((table) => rows[table].length === 0)
      .sort(),
    "fill() must leave a row in each table, to show that it survives. These hold only work that is under way",
  ).toEqual(["erasing", "loose_snapshots", "sign_ins", "webhook_lease"]);

  const embedded = await emptySite({ ...KEYED, database: "embedded" });
  await restore(embedded, file);
  const back = await emptySite(KEYED);
  await restore(back, (await backUp(embedded)).file);

  const restored = await rowsOf(back);
  const commits = restored.commits.filter((line) => !line.includes(",restore,"));
  expect({ ...restored, commits, revision_counter: rows.revision_counter }).toEqual(rows);
  const structure = `
    select pg_get_indexdef(indexrelid) as it from pg_index where indrelid::regclass::text like 'reins.%' union all
    select pg_get_constraintdef(oid) from pg_constraint where connamespace = 'reins'::regnamespace union all
    select relname from pg_class where relnamespace = 'reins'::regnamespace order by 1`;
  expect(await back.reins.sql(structure)).toEqual(await source.reins.sql(structure));
  // A backup holds only the rows of plain tables.
  expect(
    await source.reins.sql(
      "select relname from pg_class where relnamespace = 'reins'::regnamespace and relkind not in ('r', 'i')",
    ),
  ).toEqual([{ relname: "migrations_id_seq" }]);

  await embedded.reins.restart();
  expect(await observe(embedded, made)).toBe(seen);
}, 180_000);

if (isLong)
  it("moves from the embedded database to PostgreSQL, and says which key and token to bring along", async () => {
    const { reins } = await ownScene({ database: "embedded", env: { REINS_ADMIN_TOKEN: undefined } });
    const [keyFile, tokenFile] = ["secret-key", "admin-token"].map((name) => join(reins.dataDir, name));
    const [key, token] = [keyFile, tokenFile].map((path) => readFileSync(path, "utf8").trim());
    const source = new Scene(reins, token);
    const made = await fill(source);
    const seen = await observe(source, made);

    expect(await runBeside(source, ["backup", "early.gz"])).toMatchObject(
      refusal(`is in use by process ${reins.pid}. Stop that server`),
    );
    await reins.kill();
    const { file, printed } = await backUp(source);
    expect(printed).toContain(`3 secrets encrypted with the key in ${keyFile}`);
    expect(printed).toContain(`set REINS_ADMIN_TOKEN to the text of ${tokenFile}`);
    expect([statSync(file).mode & 0o777, readdirSync(dirname(file))]).toEqual([0o600, ["backup.gz"]]);
    const text = gunzipSync(readFileSync(file)).toString();
    for (const secret of [key, token, made.kept, "PLAIN-key"]) expect(text).not.toContain(secret);

    const target = await emptySite({ env: { REINS_ADMIN_TOKEN: token } });
    for (const REINS_SECRET_KEY of ["", "another key"]) {
      expect(await runBeside(target, ["restore", file], { REINS_SECRET_KEY })).toMatchObject(
        refusal(keyFile),
      );
    }
    expect(await rowsOf(target)).toEqual({});
    expect(await runBeside(target, ["restore", file], { REINS_SECRET_KEY: key })).toMatchObject(SUCCESS);
    await target.reins.restart({ REINS_SECRET_KEY: key });
    expect(await observe(target, made)).toBe(seen);

    // Back in its own folder it finds the key. Elsewhere the secret can wait for it.
    await restore(source, file, "--replace");
    await target.reins.kill();
    const keyless = await runBeside(target, ["restore", file, "--replace", "--allow-missing-key"], {
      REINS_SECRET_KEY: "",
    });
    expect(keyless).toMatchObject({ ...SUCCESS, stdout: expect.stringContaining("3 secrets can't be read") });
    await target.reins.restart();
    expect(await observe(target, made)).toBe(seen);
  }, 180_000);

it("takes one snapshot while a server goes on writing", async () => {
  const scene = await ownScene();
  await scene.project(project);
  let isDone = false;
  const writing = times(2, async (writer) => {
    for (let index = 0; !isDone && index < 20_000; index++) {
      await scene.write("setTaskOverride", {
        project,
        task: `${writer}-${index}`,
        list: "inbox",
        model: "opus",
      });
    }
  });
  const { file, printed } = await backUp(scene).finally(() => (isDone = true));
  await writing;
  const revision = Number(/revision (\d+)/.exec(printed)[1]);
  expect(await scene.revision()).toBeGreaterThan(revision);

  await scene.reins.kill();
  await restore(scene, file, "--replace");
  const [found] = await scene.reins.sql(`select
    (select max(revision)::int from reins.commits where change_count > 0) as commits,
    (select max(revision)::int from reins.changes) as changes,
    (select max(revision)::int from reins.tasks) as tasks,
    (select max(revision)::int from reins.overrides) as overrides`);
  expect(found).toEqual({ commits: revision, changes: revision, tasks: revision, overrides: revision });
});

it("answers a dry run that waited behind a restore with UNAVAILABLE, not from empty tables", async () => {
  const scene = await ownScene();
  await scene.project(project);
  const restorer = new pg.Client(scene.reins.databaseUrl);
  await restorer.connect();
  onTestFinished(() => restorer.end());
  // As with a restore, rows that are put back after this can't be seen by an earlier snapshot.
  await restorer.query(`
    begin; lock table reins.revision_counter; lock table reins.projects;
    create temp table c as table reins.revision_counter; create temp table p as table reins.projects;
    truncate reins.revision_counter, reins.projects cascade; insert into reins.revision_counter table c; insert into reins.projects table p`);

  const dryRun = scene.attempt("setProjectOverride", { project, model: "opus", dryRun: true });
  const outcome = dryRun.then(
    ({ errors }) => errors[0]?.code,
    ({ errors }) => errors[0].extensions.code,
  );
  const waiting = `select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock' and query = 'select "revision" from "reins"."revision_counter"'`;
  await expect.poll(() => scene.reins.sql(waiting)).not.toEqual([]);
  await restorer.query("commit");
  expect(await outcome).toBe("UNAVAILABLE");
});
