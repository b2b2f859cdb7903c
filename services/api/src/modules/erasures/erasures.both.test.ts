import { describe, expect, it } from "vitest";
import {
  eraseProject,
  eraseSubject,
  markedProject,
  markedRuns,
  registerVault,
  SITE,
  untilErased,
} from "../../../test/erasing.ts";
import { endsWith, ownScene, sharedScene } from "../../../test/scene.ts";
import { isThorough } from "../../../test/short-form.ts";
import { tablesHolding } from "../../../test/traces.ts";
import { kinds } from "../index.ts";

const KINDS = `[${kinds.names.join(", ")}]`;

async function counts(scene) {
  const { runs, history } = await scene.query(
    `{ runs { totalCount } history(kinds: ${KINDS}, first: 200) { nodes { changes { totalCount } } } }`,
  );
  return {
    runs: runs.totalCount,
    changes: history.nodes.reduce((sum, it) => sum + it.changes.totalCount, 0),
  };
}

if (isThorough)
  it("erasing leaves no table with a trace of a project or a subject, and takes just what its dry run counted", async () => {
    const scene = await ownScene(SITE);
    await registerVault(scene);
    await markedProject(scene, "shop", "shop-marker");
    const [other, third] = [await scene.project(), await scene.project()];
    for (const project of [other, third, undefined])
      await markedRuns(scene, { project, blueprint: "coder" }, "ada-marker");
    await markedRuns(scene, { project: other, blueprint: "coder" }, "bo-stays");
    await registerVault(scene, true);

    const erasures = [
      [(more) => eraseSubject(scene, "ada-marker", { project: third, ...more }), { runs: 3, added: 1 }],
      [(more) => eraseSubject(scene, "ada-marker", more), { runs: 6, added: 1 }],
      // The commit holds the deletions of both projects that had the key.
      [(more) => eraseProject(scene, "shop", more), { runs: 7, added: 3 }],
    ];
    for (const [erase, { runs, added }] of erasures) {
      const before = await counts(scene);
      const dryRun = await erase({ dryRun: true });
      expect([dryRun.runs, dryRun.revision, dryRun.done, await counts(scene)]).toEqual([
        runs,
        null,
        null,
        before,
      ]);
      expect(await erase()).toMatchObject({ runs, changes: dryRun.changes });
      await untilErased(scene);
      expect(await counts(scene)).toEqual({
        runs: before.runs - runs,
        changes: before.changes - dryRun.changes + added,
      });
    }

    expect(await tablesHolding(scene.reins, ["-marker"])).toEqual([]);
    // A commit that is erased whole doesn't say whose it was, not even by an id.
    expect(await tablesHolding(scene.reins, ["person:"])).toEqual([]);
    const { runs } = await scene.query("{ runs { nodes { metadata config { systemPrompt } } } }");
    expect(runs.nodes.map(({ config }) => config.systemPrompt)).toEqual(
      Array(3).fill("You code for bo-stays."),
    );
  });

describe("an erasure", () => {
  const scene = sharedScene(SITE);

  it("is refused without its confirmation, for a key that never was, and with the subject in its note", async () => {
    const key = await scene.project();
    const refusals = [
      await scene.refusal("eraseProject", { key, confirm: "yes" }),
      await scene.refusal("eraseProject", { key: "typo", confirm: "typo" }),
      await scene.refusal("eraseSubject", { subject: "ada", project: "typo" }),
      await scene.refusal("eraseSubject", { subject: " " }),
      await scene.refusal("eraseSubject", { subject: "user-17", note: "Asked for by user-17." }),
    ];
    expect(refusals.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "BAD_USER_INPUT /confirm",
      "NOT_FOUND /key",
      "NOT_FOUND /project",
      "BAD_USER_INPUT /subject",
      "BAD_USER_INPUT /note",
    ]);
  });

  it("leaves one commit with the key, who and when, which can't be reverted, and frees the key", async () => {
    const key = await scene.project();
    const { revision: earlier } = await scene.write("saveList", { project: key, key: "old" });
    const { revision } = await eraseProject(scene, key);
    const { erasures, history } = await scene.query(`{
      erasures(first: 1) { nodes { revision kind projectKey runs changes erasedBy } }
      history(project: "${key}", kinds: [PROJECT, LIST, TASK]) { nodes { revision actor changes { nodes { kind action } } } }
    }`);
    expect(erasures.nodes).toEqual([
      { revision, kind: "PROJECT", projectKey: key, runs: 0, changes: 4, erasedBy: "admin" },
    ]);
    expect(history.nodes).toEqual([
      { revision, actor: "admin", changes: { nodes: [{ kind: "PROJECT", action: "DELETED" }] } },
    ]);
    expect((await scene.refusal("revert", { revision })).code).toBe("NOT_REVERTIBLE");
    expect((await scene.refusal("revert", { revision: earlier })).code).toBe("NOT_FOUND");

    await scene.write("saveProject", { key });
    expect(
      (await scene.query(`{ project(key: "${key}") { lists { totalCount } } }`)).project.lists.totalCount,
    ).toBe(0);
    expect((await scene.configError({ project: key, asOf: earlier })).code).toBe("NOT_FOUND");
  });

  it("leaves a customer the note of a commit that had cancelled the person's run", async () => {
    const project = await scene.project();
    const customer = await scene.as({ role: "VIEWER", projects: [project] });
    await scene.write("startRun", { project, list: "inbox", subject: "eve" });
    const { revision } = await scene.write("deleteList", {
      project,
      key: "inbox",
      force: true,
      note: "Done.",
    });
    await eraseSubject(scene, "eve");
    await untilErased(scene);
    expect((await customer.query(`{ commit(revision: ${revision}) { note } }`)).commit).toEqual({
      note: "Done.",
    });
  });

  it("isn't undone by applying the same file again, unless that overwrites", async () => {
    const key = await scene.project();
    const document = await scene.exported({ project: key });
    await scene.write("applyConfig", { document });
    await eraseProject(scene, key);
    expect((await scene.attempt("applyConfig", { document })).errors).toMatchObject([{ code: "CONFLICT" }]);
    await scene.write("applyConfig", { document, overwrite: true });
    expect(await scene.exported({ project: key })).toEqual(document);
  });

  it("ends the project's subscriptions and its own tokens, and leaves a token that opens more", async () => {
    const [key, other] = [await scene.project(), await scene.project()];
    const own = await scene.as({ role: "VIEWER", projects: [key] });
    const wider = await scene.as({ role: "VIEWER", projects: [key, other] });
    const [ofOwn, ofAdmin, ofWider] = [
      own.watchConfig({}),
      scene.watchConfig({ project: key }),
      wider.watchConfig({ project: other }),
    ];
    await Promise.all([ofOwn.next(), ofAdmin.next(), ofWider.next()]);
    await eraseProject(scene, key);
    await expect(ofOwn.next()).rejects.toMatchObject({ code: 4403 });
    await expect(ofAdmin.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await expect(own.revision()).rejects.toThrow(/isn't valid/);
    await scene.write("setProjectOverride", { project: other, model: "haiku" });
    expect(await ofWider.next()).toEqual({ model: "haiku" });
  });

  it("leaves out a run that started before it and is recorded after it, whatever the secret key is by then", async () => {
    const [gone, here, elsewhere] = [await scene.project(), await scene.project(), await scene.project()];
    const early = await Promise.all(
      [
        { project: gone },
        { project: here, subject: "cy" },
        { project: elsewhere, subject: "cy" },
        { subject: "di" },
      ].map((it) => scene.recordable(it)),
    );
    await scene.write("startRun", { project: here, task: "t1", subject: "cy" });
    await eraseProject(scene, gone);
    await eraseSubject(scene, "cy", { project: here });
    await eraseSubject(scene, "di");
    await scene.reins.restart({ REINS_SECRET_KEY: "another key" });

    const later = await scene.recordable({
      project: here,
      subject: "cy",
      startedAt: new Date().toISOString(),
    });
    const { warnings } = await scene.write("recordRuns", { runs: [...early, later] });
    expect(warnings.map(({ code, path }) => `${code} ${path}`)).toEqual([
      "NOT_FOUND /runs/0",
      "ERASED /runs/1",
      "ERASED /runs/3",
    ]);
    // The erased run no longer holds its task.
    await scene.write("startRun", { project: here, task: "t1" });
  });
});

if (isThorough)
  it("retention deletes ended runs with their snapshots and history, and gives the project its room back", async () => {
    const scene = await ownScene(SITE);
    const project = await scene.project();
    const worker = await scene.as({ role: "RUNNER", projects: [project] });
    const used = async () =>
      (await scene.query(`{ project(key: "${project}") { storage { usedBytes } } }`)).project.storage
        .usedBytes;
    const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString();
    const request = { project, blueprint: "coder" };
    await worker.record({ ...request, title: "recent", startedAt: daysAgo(29) });
    await worker.record({ ...request, title: "long", startedAt: daysAgo(31), finishedAt: daysAgo(29) });
    const before = await used();
    const old = {
      ...request,
      title: "old-marker",
      variables: { text: "old-marker ".repeat(2000) },
      startedAt: daysAgo(31),
    };
    const { id } = await worker.record({ ...old, list: "inbox" });
    await worker.write("scoreRun", { id, scores: [{ name: "old-marker", value: 1 }] });
    expect(await used()).toBeGreaterThan(before + 20_000);

    await scene.reins.restart({ REINS_RUN_RETENTION_DAYS: "30" });
    const left = () =>
      scene.query("{ runs { nodes { title } } history(kinds: [RUN]) { totalCount } runRetentionDays }");
    await expect.poll(left, { timeout: 20_000 }).toEqual({
      runs: { nodes: [{ title: "coder: recent" }, { title: "coder: long" }] },
      history: { totalCount: 2 },
      runRetentionDays: 30,
    });
    expect(await used()).toBeLessThan(before + 2000);
    const snapshots = () =>
      scene.reins.sql("select count(*)::int from reins.run_snapshots where texts is not null");
    await expect.poll(snapshots, { timeout: 20_000 }).toEqual([{ count: 1 }]);
    expect(await tablesHolding(scene.reins, ["old-marker"])).toEqual([]);
  });
