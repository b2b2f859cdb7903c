import { setTimeout as sleep } from "node:timers/promises";
import { isLong } from "@reins/testkit";
import pg from "pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { recovery, sharedPair } from "../../test/pair.ts";
import { openSocket } from "../../test/raw-socket.ts";
import { agentFile, endsWith, metricsOf, objectOf, Scene, times } from "../../test/scene.ts";

const pair = sharedPair(() => ({ env: { REINS_SECRET_KEY: "a key for the tests" } }));
const { near, far } = pair;

const UNAVAILABLE = endsWith("UNAVAILABLE");

const readiness = async (scene) => (await fetch(`${scene.reins.url}/readyz`)).status;

/** A token made on the near server, as its holder uses it on another. */
async function tokenOn(scene, rights = { role: "VIEWER" }) {
  const { id, secret } = await near.token(rights);
  return { id, holder: new Scene(scene.reins, secret) };
}

/** The milliseconds of the quickest of some tries. A busy machine may slow any one down, but speeds none up. */
async function quickest(items, work) {
  const durations = [];
  for (const item of items) {
    const start = performance.now();
    await work(item);
    durations.push(performance.now() - start);
  }
  return Math.min(...durations);
}

describe.each(["cut", "freeze"])("with a %s between a server and its database", (fault) => {
  it("cached reads and subscriptions go on, the rest fails, and all recovers", async () => {
    const project = await near.project();
    const settingsSchema = objectOf({ key: { type: "string", writeOnly: true } });
    const { key: blueprint } = await near.register({ settingsSchema });
    await near.write("saveProfile", { project, blueprint, values: { set: { key: "SECRET" } } });
    const { holder: worker } = await tokenOn(far, { role: "RUNNER", projects: [project] });
    const revision = await near.revision();
    const read = (more) => worker.config({ project, blueprint, ...more }, "model valuesWithSecrets");
    const answer = await read({ atLeast: revision });
    expect(answer).toEqual({ model: null, valuesWithSecrets: { key: "SECRET" } });
    const config = worker.watchConfig({ project });
    const commits = worker.subscribe(
      `subscription { changes(project: "${project}", after: ${revision - 2}) { revision } }`,
    );
    await Promise.all([config.next(), commits.next()]);

    const failToWrite = (index) =>
      expect(far.attempt("saveProject", { key: `${fault}-${index}` })).rejects.toMatchObject(UNAVAILABLE);

    pair.route[fault]();
    const missed = await near.write("setProjectOverride", { project, model: "opus" });
    // More than there are connections, so that some wait for one.
    await times(30, failToWrite);
    await expect.poll(() => metricsOf(far)).toMatchObject({ reins_database_up: 0 });
    expect(await quickest([0, 1, 2], failToWrite)).toBeLessThan(1000);
    expect(await read({ atLeast: revision })).toEqual(answer);
    expect(await read({ variables: { never: "sent before" } })).toEqual(answer);
    await expect(read({ task: "t1" })).rejects.toMatchObject(UNAVAILABLE);
    await expect(read({ atLeast: missed.revision })).rejects.toMatchObject(UNAVAILABLE);
    await expect(far.revision()).rejects.toMatchObject(UNAVAILABLE);
    expect(await readiness(far)).toBe(200);
    expect((await metricsOf(far)).reins_log_lag_seconds).toBeGreaterThan(2);

    pair.route.mend();
    await recovery(far);
    expect(await config.next()).toEqual({ model: "opus" });
    expect(await commits.next()).toEqual({ revision: missed.revision });
    expect(await read()).toMatchObject({ model: "opus" });
    await far.write("saveProject", { key: `${fault}-0`, expectedRevision: 0 });
  });

  // A cut is noticed at once, so a freeze is the harder case.
  if (isLong || fault === "freeze")
    it("of the listening connection alone, commits arrive, revocations within a second, and it is replaced", async () => {
      const project = await near.project();
      const tokens = await times(6, async () => {
        const { id, holder } = await tokenOn(far);
        const config = holder.watchConfig({ project });
        await config.next();
        return { id, holder, config };
      });
      async function revoke({ id, holder, config }) {
        await near.write("revokeToken", { id });
        await expect(config.next()).rejects.toMatchObject({ code: 4403 });
        await expect(holder.config({ project })).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
      }

      pair.route[fault]("reins listener");
      await near.write("setProjectOverride", { project, model: "opus" });
      for (const { holder, config } of tokens) {
        expect(await config.next()).toEqual({ model: "opus" });
        expect(await holder.config({ project })).toEqual({ model: "opus" });
      }
      // Each of the others begins just after the server has looked at the log, so it waits the longest.
      await revoke(tokens.pop());
      expect(await quickest(tokens, revoke)).toBeLessThan(1000);

      pair.route.statements = [];
      pair.route.mend();
      await expect
        .poll(() => pair.route.statements, { timeout: 30_000 })
        .toContainEqual({ name: "reins listener", text: "listen reins_commits" });
    });
});

describe("a server that loses its database", () => {
  it("gives up its old connections when only new ones work, also if one is replaced early", async () => {
    await times(10, () => far.project());
    pair.route.freeze();
    pair.route.cut("reins listener");
    pair.route.mend();
    // Both writing connections were open, so this one can't be given a new one.
    await expect(far.attempt("saveProject", { key: "frozen" })).rejects.toMatchObject(UNAVAILABLE);
    await recovery(far);
    await times(10, () => far.project());
  });

  it("serves from memory when it knows of a commit that it couldn't read, unless that was its own", async () => {
    const project = await far.project();
    await far.config({ project });
    pair.route.cut("reins follower");
    await near.write("setProjectOverride", { project, model: "opus" });
    await expect.poll(async () => (await metricsOf(far)).reins_log_lag_commits).toBeGreaterThan(0);
    expect(await far.config({ project })).toEqual({ model: null });

    await far.write("setProjectOverride", { project, model: "haiku" });
    await expect(far.config({ project })).rejects.toMatchObject(UNAVAILABLE);
    pair.route.mend();
    expect(await far.config({ project })).toEqual({ model: "haiku" });
  });

  it("sends an event whole once it is back, though the outage began while it was being read", async () => {
    const project = await far.project();
    const after = await far.revision();
    const commits = far.subscribe(
      `subscription { changes(project: "${project}", after: ${after - 1}) { changes { nodes { differences { after } } } } }`,
    );
    await commits.next();
    await far.revision();
    pair.route.cut("reins");
    const { revision } = await near.write("saveProject", { key: project, name: "Renamed" });
    await expect.poll(() => metricsOf(far)).toMatchObject({ reins_revision: revision });
    await expect(far.revision()).rejects.toMatchObject(UNAVAILABLE);
    pair.route.mend();
    expect(await commits.next()).toEqual({ changes: { nodes: [{ differences: [{ after: "Renamed" }] }] } });
  });

  it("replays for a stored token once it is back, though the token couldn't be checked meanwhile", async () => {
    const { revision } = await near.write("saveProject", { key: "replayed" });
    const { holder } = await tokenOn(far);
    const { send, messages } = await openSocket(far.reins, holder.options.token);
    send("up", "{ revision }");
    await expect.poll(() => messages.length).toBe(2);
    pair.route.cut("reins");
    send("replay", "subscription { changes(after: 0) { revision } }");
    send("down", "{ revision }");
    await expect.poll(() => messages.find(({ id }) => id === "down")?.payload).toMatchObject(UNAVAILABLE);
    pair.route.mend();
    await expect
      .poll(() => messages)
      .toContainEqual({ id: "replay", type: "next", payload: { data: { changes: { revision } } } });
  });

  it("stops serving after REINS_MAX_OFFLINE_SECONDS, and starts again by itself", async () => {
    const env = { REINS_DATABASE_URL: pair.route.url, REINS_MAX_OFFLINE_SECONDS: "4" };
    const impatient = new Scene(await near.reins.replica(env));
    onTestFinished(() => impatient.reins.stop());
    const { holder } = await tokenOn(impatient);
    const config = holder.watchConfig({});
    await Promise.all([config.next(), holder.config({}), impatient.config({})]);

    pair.route.cut();
    await expect(config.next()).rejects.toMatchObject({ code: 1013 });
    for (const scene of [holder, impatient]) {
      await expect(scene.config({})).rejects.toMatchObject(UNAVAILABLE);
      await expect(scene.watchConfig({}).next()).rejects.toMatchObject({ code: 1013 });
    }
    expect(await readiness(impatient)).toBe(503);

    pair.route.mend();
    await expect.poll(() => readiness(impatient)).toBe(200);
    expect(await holder.watchConfig({}).next()).toEqual(await holder.config({}));
  });

  it("still ends a token within a second of its expiry", async () => {
    const tokens = await times(3, async (index) => {
      const input = { name: "brief", role: "VIEWER", expiresInSeconds: 5 + index };
      const { secret, token } = await near.write("createToken", input, "secret token { expiresAt }");
      const holder = new Scene(far.reins, secret);
      const config = holder.watchConfig({});
      await Promise.all([config.next(), holder.config({})]);
      return { holder, config, expiresAt: Date.parse(token.expiresAt) };
    });

    pair.route.cut();
    const delays = [];
    for (const { holder, config, expiresAt } of tokens) {
      await expect(config.next()).rejects.toMatchObject({ code: 4403 });
      await expect(holder.config({})).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
      delays.push(Date.now() - expiresAt);
    }
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(0);
    expect(Math.min(...delays)).toBeLessThan(1000);
  });

  it("stores a file that was edited meanwhile", async () => {
    await near.reins.kill();
    onTestFinished(() => near.reins.restart());
    pair.route.cut();
    await near.reins.writeAgent("late.md", agentFile("late", "You are late."));
    await expect.poll(() => far.reins.output()).toContain("The catalog will be reloaded");
    pair.route.mend();
    await expect.poll(() => far.blueprint("late", "online")).toEqual({ online: true });
  });

  it("still ends cleanly on SIGTERM", async () => {
    pair.route.freeze();
    expect(await far.reins.kill()).toBe(0);
    pair.route.mend();
    await far.reins.restart();
  });
});

describe("a frozen server", () => {
  async function whileFarIsFrozen(meanwhile) {
    process.kill(far.reins.pid, "SIGSTOP");
    await meanwhile().finally(() => process.kill(far.reins.pid, "SIGCONT"));
  }

  it("answers nothing from its old caches when it wakes", async () => {
    const project = await far.project();
    const { id, holder } = await tokenOn(far);
    await Promise.all([holder.config({ project }), far.config({ project })]);

    let answers;
    await whileFarIsFrozen(async () => {
      await near.write("setProjectOverride", { project, model: "opus" });
      await near.write("revokeToken", { id });
      answers = Promise.allSettled([far.config({ project }), holder.config({ project })]);
      // The length of the freeze. Within a second, an old answer is allowed.
      await sleep(1000);
    });
    expect(await answers).toMatchObject([
      { value: { model: "opus" } },
      { reason: endsWith("UNAUTHENTICATED") },
    ]);
  });

  it("loses the write lock, and its place in the line for it", async () => {
    const holder = new pg.Client(near.reins.databaseUrl);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query("begin; select from reins.revision_counter for update");
    const keys = ["first in line", "second in line"];
    const stalled = Promise.allSettled(keys.map((key) => far.attempt("saveProject", { key })));
    const waiting =
      "select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    await expect.poll(() => near.reins.sql(waiting)).toHaveLength(2);

    await whileFarIsFrozen(async () => {
      await holder.query("commit");
      await near.project();
    });
    await expect.poll(() => near.reins.output()).toContain("Another server had stalled");
    expect(await stalled).toMatchObject([{ reason: UNAVAILABLE }, { reason: UNAVAILABLE }]);
    for (const key of keys) await far.write("saveProject", { key, expectedRevision: 0 });
  });

  it("loses the write lock also halfway through sending a statement", async () => {
    const frozen = pair.route.freezeWithin("Half sent");
    const stalled = far.attempt("saveProject", { key: "half", name: "Half sent" }).catch((error) => error);
    await frozen;
    await near.write("saveProject", { key: "half", expectedRevision: 0 });
    pair.route.cut();
    expect(await stalled).toMatchObject(UNAVAILABLE);
  });
});
