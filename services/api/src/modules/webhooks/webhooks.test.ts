import { readFileSync } from "node:fs";
import { startReceiver } from "@reins/testkit";
import { Webhook } from "standardwebhooks";
import { describe, expect, it, onTestFinished } from "vitest";
import { eraseProject } from "../../../test/erasing.ts";
import { SAMPLES, sampleWorld } from "../../../test/samples.ts";
import { ownScene, sharedScene } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";
import { hookUp, WEBHOOK_SITE } from "../../../test/webhooks.ts";
import { kinds } from "../index.ts";
import { waitSeconds } from "./retries.ts";

const scene = sharedScene(WEBHOOK_SITE);

const ATTEMPT = "{ revision status error isTest }";
const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);
const test = ({ key }, on = scene) => on.write("testWebhook", { key }, `attempt ${ATTEMPT}`);
const rename = async (project, name) => (await scene.write("saveProject", { key: project, name })).revision;

describe("a standard webhook", () => {
  it("is told who changed which records and why, signed, and without any value", async () => {
    const project = await scene.project();
    const ann = await scene.as({ name: "Änn", person: "ann", role: "EDITOR" });
    const hook = await hookUp(scene);
    const edit = { project, task: "t1", instructions: "A secret prompt.", model: "opus", note: "Why 😀" };
    const { revision } = await ann.write("setTaskOverride", edit);
    await scene.write("startRun", { project });
    await hook.caughtUp();

    const { commit } = await scene.query(`{ commit(revision: ${revision}) { at actorId } }`);
    const nowhere = { blueprintKey: null, profileKey: null, snippetKey: null, model: null, webhookKey: null };
    expect(hook.receiver.requests.map((request) => verify(hook.secret, request))).toEqual([
      {
        type: "commit.created",
        timestamp: commit.at,
        data: {
          webhook: hook.key,
          revision,
          url: `https://example.com/reins/#/history?revision=${revision}`,
          actor: { id: commit.actorId, name: "Änn", kind: "PERSON" },
          note: "Why 😀",
          changeCount: 1,
          proposals: [],
          changes: [
            {
              kind: "OVERRIDE",
              action: "CREATED",
              projectKey: project,
              listKey: "inbox",
              taskKey: "t1",
              ...nowhere,
            },
          ],
        },
      },
    ]);
    const manual = readFileSync(new URL("../../../../../docs/guides/webhooks.md", import.meta.url), "utf8");
    const [shown, sent] = [/```json(.+?)```/s.exec(manual)[1], hook.receiver.requests[0].body];
    expect(shown.match(/"\w+":/g)).toEqual(sent.match(/"\w+":/g));
    expect(await hook.read(`attempts ${ATTEMPT}`)).toMatchObject({
      attempts: [{ revision, status: 200, error: null, isTest: false }],
    });
  });

  it("is signed with both secrets for a day after a rotation", async () => {
    const hook = await hookUp(scene);
    const { secret } = await hook.save({ rotateSecret: true });
    await test(hook);
    await scene.reins.sql(`update reins.webhooks set former_secret_until = ${Date.now()}`);
    await test(hook);
    const [during, after] = hook.receiver.requests;
    expect(verify(hook.secret, during)).toEqual(verify(secret, during));
    expect(verify(secret, after)).toMatchObject({ type: "webhook.test", data: { webhook: hook.key } });
    expect(() => verify(hook.secret, after)).toThrow("No matching signature");
  });

  it("lists the first hundred changes of a large commit, and counts all", async () => {
    const hook = await hookUp(scene, { kinds: ["TASK"] });
    const tasks = Object.fromEntries(Array.from({ length: 120 }, (_, index) => [`t${index}`, null]));
    await scene.write("applyConfig", { document: { format: 1, projects: { large: { tasks } } } });
    await hook.caughtUp();
    expect(
      hook.receiver.requests.map(({ json }) => [json.data.changeCount, json.data.changes.length]),
    ).toEqual([[120, 100]]);
  });
});

describe("a Slack webhook", () => {
  it("gets one line with a link, in which users' text mentions and links nobody", async () => {
    const project = await scene.project("a&b");
    const author = await scene.as({ name: "<!channel>", role: "EDITOR" });
    const hook = await hookUp(scene, { format: "SLACK" });
    const note = "See <https://example.org|this>\n> now";
    const { revision } = await author.write("setTaskOverride", { project, task: "t2", model: "opus", note });
    await hook.caughtUp();
    expect(hook.secret).toBeNull();
    expect(hook.receiver.requests.map(({ json }) => json.text)).toEqual([
      `[token] &lt;!channel&gt; created task "t2" in project "a&amp;b" and created the override of task "t2" in project "a&amp;b": “See &lt;https://example.org|this&gt; &gt; now” <https://example.com/reins/#/history?revision=${revision}|Revision ${revision}>`,
    ]);
  });
});

it("a Slack webhook has a name for every kind of record", async () => {
  const hook = await hookUp(scene, { format: "SLACK", kinds: kinds.names });
  const lines = new Map();
  // A proposal and its trial have lines of their own.
  const { PROPOSAL, TRIAL, ...samples } = SAMPLES;
  for (const [kind, sample] of Object.entries(samples))
    lines.set(kind, (await scene.write(...(await sample(await sampleWorld(scene))))).revision);
  await hook.caughtUp();
  const texts = hook.receiver.requests.map(({ json }) => json.text);
  for (const [kind, revision] of lines) {
    const line = texts.find((text) => text.endsWith(`|Revision ${revision}>`));
    expect(line, kind).toMatch(/^\[admin token\] admin (created|changed|deleted) /);
    expect(line, kind).not.toMatch(/undefined|null|""|a record/);
  }
});

describe("a project's webhook", () => {
  it("sees what a token limited to the project would, up to its deletion", async () => {
    const [ours, theirs] = [await scene.project(), await scene.project("rival")];
    const hook = await hookUp(scene, { project: ours });
    await rename(theirs, "Theirs");
    await scene.setGlobal({ model: "opus", note: "For the rival's sake." });
    const projects = { [ours]: { name: "Both" }, [theirs]: { name: "Both" } };
    await scene.write("applyConfig", {
      document: { format: 1, projects },
      overwrite: true,
      note: "With the rival.",
    });
    await scene.write("deleteProject", { key: ours, force: true, note: "Ours alone." });
    await rename(ours, "Another's, under the same key");
    await hook.caughtUp();

    const seen = hook.receiver.requests.map(({ json: { data } }) => [data.note, data.changeCount]);
    expect(seen).toEqual([
      [null, 1],
      [null, 1],
      ["Ours alone.", 3],
    ]);
    expect(JSON.stringify(hook.receiver.requests)).not.toContain("rival");
    expect(await hook.read("projectIsGone")).toMatchObject({ projectIsGone: true });
  });
});

describe("a webhook that fails", () => {
  it("gets the same message again until it works, and then those that waited", async () => {
    const project = await scene.project();
    const hook = await hookUp(scene);
    hook.receiver.answer = (response) => response.writeHead(500).end("The body of the answer.");
    const revisions = [await rename(project, "a"), await rename(project, "b")];
    await hook.until("failingSince nextAttemptAt", {
      failingSince: expect.any(String),
      nextAttemptAt: expect.any(String),
    });
    hook.receiver.answer = 200;
    await hook.caughtUp();

    expect(hook.accepted()).toEqual(revisions);
    const ids = hook.receiver.requests.map(({ headers }) => headers["webhook-id"]);
    expect([new Set(ids.slice(0, -1)).size, new Set(ids).size]).toEqual([1, 2]);
    const { attempts, failingSince } = await hook.read(`failingSince attempts ${ATTEMPT}`);
    expect([failingSince, attempts.at(-1)]).toEqual([
      null,
      { revision: revisions[0], status: 500, error: "The receiver answered 500.", isTest: false },
    ]);
  });

  it("waits as long as it is asked to, unless it is saved", async () => {
    const hook = await hookUp(scene);
    hook.receiver.answer = (response) => response.writeHead(429, { "retry-after": "900" }).end();
    await scene.project();
    await hook.until("nextAttemptAt", { nextAttemptAt: expect.any(String) });
    expect(Date.parse((await hook.read("nextAttemptAt")).nextAttemptAt) - Date.now()).toBeGreaterThan(
      800_000,
    );
    hook.receiver.answer = 200;
    await hook.save();
    await hook.caughtUp();
    expect(hook.accepted()).toHaveLength(3);
  });

  it("backs off from a second to ten minutes", () => {
    expect([0, 1, 5, 10, 2000].map((failures) => waitSeconds(failures, {}, 0))).toEqual([1, 2, 32, 600, 600]);
    expect(waitSeconds(0, { retryAfterSeconds: 1e9 })).toBe(3600);
  });

  it.each([
    ["after three days", 503, /three days/],
    ["at once by a 410", 410, /410/],
  ])("is switched off %s, and goes on from where it was", async (_when, status, reason) => {
    const project = await scene.project();
    const [hook, watcher] = [await hookUp(scene), await hookUp(scene, { kinds: ["WEBHOOK"] })];
    hook.receiver.answer = status;
    if (status !== 410)
      await scene.reins.sql(`update reins.webhook_deliveries set failing_since = now() - interval '3 days'`);
    const revisions = [await rename(project, "a")];
    await hook.until("enabled offReason", { enabled: false, offReason: expect.stringMatching(reason) });
    revisions.push(await rename(project, "b"));
    await watcher.caughtUp();
    expect(watcher.receiver.requests[0].json.data).toMatchObject({
      actor: { kind: "SERVER" },
      changes: [{ webhookKey: hook.key }],
    });

    hook.receiver.answer = 200;
    await hook.save({ enabled: true });
    await hook.caughtUp();
    expect([hook.accepted(), hook.receiver.requests.length]).toEqual([revisions, 3]);
  });

  it("is healthy again once the commit that it failed on has been erased", async () => {
    const project = await scene.project();
    const hook = await hookUp(scene, { kinds: ["LIST"] });
    hook.receiver.answer = 500;
    await scene.write("saveList", { project, key: "other" });
    await hook.until("failingSince", { failingSince: expect.any(String) });
    await eraseProject(scene, project);
    await hook.until("failingSince nextAttemptAt", { failingSince: null, nextAttemptAt: null });
  });

  it("is sent nothing of a project that has been erased meanwhile", async () => {
    const [kept, erased] = [await scene.project(), await scene.project()];
    const hook = await hookUp(scene, { enabled: false });
    await rename(kept, "first");
    await scene.write("saveList", { project: erased, key: "erased-marker" });
    let answer;
    hook.receiver.answer = (response) => (answer = () => response.end());
    await hook.save({ enabled: true });
    await expect.poll(() => hook.receiver.requests).toHaveLength(1);
    await eraseProject(scene, erased);
    hook.receiver.answer = 200;
    answer();
    await hook.caughtUp();
    expect(hook.receiver.requests.map(({ json }) => json.data.changes[0].action)).toEqual([
      "UPDATED",
      "DELETED",
    ]);
  });
});

describe("saveWebhook", () => {
  it("goes on from another revision, back or forth", async () => {
    const project = await scene.project();
    const [first, second] = [await rename(project, "a"), await rename(project, "b")];
    const hook = await hookUp(scene, { after: first });
    await hook.caughtUp();
    await hook.save({ enabled: false });
    await hook.save({ enabled: true, after: await rename(project, "skipped") });
    const last = await rename(project, "c");
    await hook.caughtUp();
    expect(hook.accepted()).toEqual([second, last]);
  });

  it("doesn't bring back what it has passed over when it is given more kinds", async () => {
    const hook = await hookUp(scene, { kinds: ["SNIPPET"] });
    const project = await scene.project();
    await hook.save({ kinds: null });
    const revision = await rename(project, "a");
    await hook.caughtUp();
    expect(hook.accepted()).toEqual([revision]);
  });

  it("repeats at most the commit that was under way, however often it is saved meanwhile", async () => {
    const project = await scene.project();
    const hook = await hookUp(scene, { enabled: false });
    for (let index = 0; index < 40; index++) await rename(project, `${index}`);
    await hook.save({ enabled: true });
    for (let round = 0; round < 3; round++) {
      const count = Math.min(hook.accepted().length + 1, 40);
      await expect.poll(() => hook.accepted().length, { interval: 1 }).toBeGreaterThanOrEqual(count);
      await hook.save();
    }
    await hook.caughtUp();
    expect(hook.accepted()).toEqual(hook.accepted().toSorted((a, b) => a - b));
    expect(new Set(hook.accepted()).size).toBe(40);
  });

  it("keeps the URL and the secret encrypted, and drops those that are replaced", async () => {
    const hook = await hookUp(scene);
    const countSecrets = async () => (await scene.reins.sql("select from reins.secrets")).length;
    const before = [await countSecrets(), await scene.revision()];
    expect(await hook.save({ url: ` ${hook.receiver.url}\n` })).toMatchObject({
      revision: before[1],
      secret: null,
    });
    await hook.save({ url: `${hook.receiver.url}-2` });
    await test(hook);
    expect([await countSecrets(), hook.receiver.requests[0].path]).toEqual([
      before[0],
      "/hooks/private-path-2",
    ]);

    const history =
      "{ history(kinds: [WEBHOOK]) { nodes { changes { nodes { differences { before after } } } } } }";
    const shown = JSON.stringify([
      await scene.query(history),
      await hook.read("origin"),
      scene.reins.output(),
    ]);
    expect(shown).toContain(hook.receiver.origin);
    expect(shown).not.toMatch(/private-path|whsec_/);
    expect(await tablesHolding(scene.reins, ["private-path", "whsec_"])).toEqual([]);
  });

  it("names what is wrong with its input, and never repeats a URL", async () => {
    const project = await scene.project();
    for (const [input, path] of [
      ...[
        "ftp://example.com/private-path",
        "example.com/private-path",
        "https://a b/private-path",
        "https://",
        null,
      ].map((url) => [{ url }, "/url"]),
      [{ key: " " }, "/key"],
      [{ kinds: [] }, "/kinds"],
      [{ project, kinds: ["TOKEN"] }, "/kinds"],
      [{ project: "nowhere" }, "/project"],
      [{ after: 999_999 }, "/after"],
      [{ format: "SLACK", rotateSecret: true }, "/rotateSecret"],
    ]) {
      const refusal = await scene.refusal("saveWebhook", {
        key: "new",
        url: scene.reins.url,
        enabled: false,
        ...input,
      });
      expect(refusal).toMatchObject({ path, message: expect.not.stringContaining("private-path") });
    }
  });
});

describe("testWebhook", () => {
  it("follows no redirect, makes no commit, and keeps the last hundred attempts", async () => {
    const [hook, elsewhere] = [await hookUp(scene, { enabled: false }), await startReceiver()];
    onTestFinished(() => elsewhere.stop());
    hook.receiver.answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
    const revision = await scene.revision();
    expect(await test(hook)).toMatchObject({
      warnings: [{ code: "DELIVERY_FAILED" }],
      attempt: { status: 307, error: expect.stringContaining("Redirects aren't followed"), isTest: true },
    });
    hook.receiver.answer = 204;
    await Promise.all(
      Array.from({ length: 4 }, async () => {
        for (let i = 0; i < 25; i++) await test(hook);
      }),
    );
    await test(hook);
    const { attempts } = await hook.read("attempts(first: 200) { status }");
    expect(attempts).toEqual(Array(100).fill({ status: 204 }));
    expect([elsewhere.requests, await scene.revision()]).toEqual([[], revision]);
  });

  it("reaches loopback, by address or by name, only where that is allowed", async () => {
    const closed = await ownScene({ env: { REINS_SECRET_KEY: "a key for this test" } });
    for (const host of ["127.0.0.1", "localhost"]) {
      const [allowed, refused] = [await hookUp(scene), await hookUp(closed)];
      for (const hook of [allowed, refused])
        await hook.save({ url: hook.receiver.url.replace("127.0.0.1", host) });
      expect((await test(allowed)).attempt.status).toBe(200);
      expect((await test(refused, closed)).attempt.error).toContain("REINS_WEBHOOK_ALLOW");
      expect(refused.receiver.requests).toEqual([]);
    }
  });
});
