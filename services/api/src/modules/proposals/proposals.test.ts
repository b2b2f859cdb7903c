import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { eraseProject, untilErased } from "../../../test/erasing.ts";
import { objectOf, sharedScene } from "../../../test/scene.ts";
import { tablesHolding } from "../../../test/traces.ts";

const scene = sharedScene({ env: { REINS_SECRET_KEY: "a key for this test" } });

const CHANGES =
  "changes { totalCount nodes { kind key action projectKey differences { path before after } } }";
const CONFLICTS = "conflicts { path base live proposed change { kind key } } blockers { code path }";

const file = (key, prompt, more) => ({ key, name: "Helper", path: `${key}.md`, prompt, ...more });
const newKey = () => `agent-${randomUUID()}`;

async function heldBy(proposal) {
  const { changes } = await scene.proposal(proposal, CHANGES);
  return changes.nodes.flatMap(({ differences }) =>
    differences.map(({ path, before, after }) => [path, before, after]),
  );
}

describe("a proposal", () => {
  it("holds a write back, shows it in a preview, and makes it at its release", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus", instructions: "Be brief." });
    const proposal = await scene.propose({ title: "Cheaper", description: "Why." });
    const { override, impact } = await scene.write(
      "setProjectOverride",
      { project, model: "haiku", proposal },
      "override { model instructions } impact { changedTasks }",
    );
    expect({ override, impact }).toEqual({
      override: { model: "haiku", instructions: "Be brief." },
      impact: { changedTasks: 1 },
    });
    expect(await scene.config({ project })).toEqual({ model: "opus" });
    expect(await heldBy(proposal)).toEqual([["/model", "opus", "haiku"]]);

    const fields = "origins { path candidates { value proposal setIn { revision } } }";
    const { origins } = await scene.config({ project, proposal }, fields);
    expect(origins).toEqual([
      { path: "/model", candidates: [{ value: "haiku", proposal, setIn: null }] },
      {
        path: "/instructions",
        candidates: [{ value: "Be brief.", proposal: null, setIn: expect.any(Object) }],
      },
    ]);
    expect(
      await scene.proposal(
        proposal,
        "status authors { name } impact { changed changedProjects } blockers { code }",
      ),
    ).toEqual({
      ...{
        status: "OPEN",
        authors: [{ name: "admin" }],
        impact: { changed: 3, changedProjects: 1 },
        blockers: [],
      },
    });

    const { revision } = await scene.write("releaseProposal", { proposal, note: "Go." });
    expect(await scene.config({ project })).toEqual({ model: "haiku" });
    expect(
      await scene.proposal(
        proposal,
        "status impact { changed } releasedIn { revision proposal forced note }",
      ),
    ).toEqual({
      status: "RELEASED",
      impact: null,
      releasedIn: { revision, proposal, forced: false, note: "Go." },
    });
    expect(await heldBy(proposal)).toEqual([["/model", "opus", "haiku"]]);
    expect(await scene.refusal("setProjectOverride", { project, model: "x", proposal })).toMatchObject({
      code: "PROPOSAL_ENDED",
    });
  });

  it("gives a field up when its live value is written, and leaves other people's fields alone", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus" });
    const parameters = { set: { seed: 1, topK: 2 } };
    const proposal = await scene.propose({}, ["setProjectOverride", { project, model: "haiku", parameters }]);
    await scene.write("setProjectOverride", {
      project,
      model: "opus",
      parameters: { unset: ["/topK"] },
      proposal,
    });
    expect(await heldBy(proposal)).toEqual([["/parameters/seed", null, 1]]);

    await scene.write("setProjectOverride", { project, model: "sonnet", parameters: { set: { topP: 0.5 } } });
    const expected = { model: "sonnet", parameters: { seed: 1, topP: 0.5 } };
    expect(await scene.config({ project, proposal }, "model parameters")).toEqual(expected);
    await scene.write("releaseProposal", { proposal });
    expect(await scene.config({ project }, "model parameters")).toEqual(expected);
  });

  it("is checked as a direct write is, and stores nothing on a dry run", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus", locks: ["/model"] });
    const proposal = await scene.propose();
    const list = { project, list: "inbox", proposal };
    expect(await scene.refusal("setListOverride", { ...list, model: "haiku" })).toMatchObject({
      code: "LOCKED",
    });
    expect(await scene.refusal("setListOverride", { ...list, agent: { blueprint: "nobody" } })).toMatchObject(
      {
        code: "NOT_FOUND",
      },
    );
    await scene.write("setListOverride", { ...list, instructions: "Hm.", dryRun: true });
    expect(await scene.refusal("releaseProposal", { proposal })).toMatchObject({ code: "NO_CHANGES" });

    await scene.write("setListOverride", { ...list, parameters: { set: { seed: 1 } } });
    await scene.write("setProjectOverride", {
      project,
      parameters: { set: { seed: 2 } },
      locks: ["/parameters/seed"],
    });
    expect((await scene.proposal(proposal, "blockers { code }")).blockers).toEqual([{ code: "LOCKED" }]);
    expect(await scene.refusal("releaseProposal", { proposal, force: true, note: "Now." })).toMatchObject({
      code: "LOCKED",
    });
  });

  it("takes the revision that its last write answered with", async () => {
    const project = await scene.project();
    const live = await scene.write("setProjectOverride", { project, model: "opus" });
    const proposal = await scene.propose();
    const write = { project, proposal, expectedRevision: live.revision };
    const { override } = await scene.write(
      "setProjectOverride",
      { ...write, model: "haiku" },
      "override { revision updatedAt }",
    );
    expect(await scene.refusal("setProjectOverride", { ...write, model: "sonnet" })).toMatchObject({
      code: "CONFLICT",
    });
    await scene.write("setProjectOverride", {
      ...write,
      model: "sonnet",
      expectedRevision: override.revision,
    });
  });

  it("of a project holds only that project's records, and is found again by its key until it ends", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const proposal = await scene.propose({ project, key: "feature/x" });
    for (const [name, input] of [
      ["setProjectOverride", { project: other, model: "haiku" }],
      ["setGlobalOverride", { model: "haiku" }],
      ["saveProposal", { project: other }],
    ]) {
      expect(await scene.refusal(name, { ...input, proposal })).toMatchObject({ code: "BAD_USER_INPUT" });
    }
    expect(await scene.propose({ project, key: "feature/x", title: "Renamed" })).toBe(proposal);
    expect(await scene.propose({ project: other, key: "feature/x" })).toBe(proposal + 1);
    await scene.write("closeProposal", { proposal });
    expect(await scene.propose({ project, key: "feature/x" })).toBe(proposal + 2);

    const query = `{ proposals(project: "${project}", status: [CLOSED]) { totalCount nodes { number title } } }`;
    expect((await scene.query(query)).proposals).toEqual({
      totalCount: 1,
      nodes: [{ number: proposal, title: "Renamed" }],
    });
    expect(await scene.refusal("saveProposal", { title: " " })).toMatchObject({ path: "/title" });
  });

  it("closes with its project", async () => {
    const project = `empty-${randomUUID()}`;
    await scene.write("saveProject", { key: project });
    const proposal = await scene.propose({ project }, ["setProjectOverride", { project, model: "haiku" }]);
    await scene.try(proposal);
    expect((await scene.refusal("deleteProject", { key: project })).message).toContain("1 open proposal");
    await scene.write("deleteProject", { key: project, force: true });
    expect(await scene.proposal(proposal, "status trial { end }")).toEqual({
      status: "CLOSED",
      trial: { end: "CONFLICT" },
    });
  });

  it("pages its changes, and tells an editor which fields it holds", async () => {
    const [project, { key: blueprint }] = [await scene.project(), await scene.register()];
    const proposal = await scene.propose(
      {},
      ["setListOverride", { project, list: "inbox", model: "haiku", parameters: { set: { seed: 1 } } }],
      ["saveProfile", { project, blueprint, key: "fast", model: "haiku" }],
      ["setAgentEnabled", { project, blueprint, enabled: false }],
    );
    const page = (after) =>
      `changes(first: 2, after: ${JSON.stringify(after)}) { nodes { kind } pageInfo { endCursor } }`;
    const first = (await scene.proposal(proposal, page(null))).changes;
    const second = (await scene.proposal(proposal, page(first.pageInfo.endCursor))).changes;
    expect([...first.nodes, ...second.nodes].map(({ kind }) => kind)).toEqual([
      "AGENT_TOGGLE",
      "OVERRIDE",
      "PROFILE",
    ]);

    const held = async (args) =>
      (await scene.query(`{ proposedFields(project: "${project}" ${args}) { paths proposal { number } } }`))
        .proposedFields;
    const holds = (...paths) => [{ paths, proposal: { number: proposal } }];
    expect(await held('list: "inbox"')).toEqual(holds("/model", "/parameters/seed"));
    expect(await held(`blueprint: "${blueprint}" profile: "fast"`)).toEqual(holds("/model"));
    expect(await held(`blueprint: "${blueprint}"`)).toEqual(holds(""));
    expect(await held("")).toEqual([]);
    await scene.write("closeProposal", { proposal });
    expect(await held('list: "inbox"')).toEqual([]);
  });

  it("pushes its edits to a subscriber of its preview", async () => {
    const project = await scene.project();
    const proposal = await scene.propose({}, ["setProjectOverride", { project, model: "haiku" }]);
    const watching = scene.watchConfig({ project, proposal });
    expect(await watching.next()).toEqual({ model: "haiku" });
    for (let count = 0; count < 3; count++) await scene.config({ project, proposal });
    await scene.write("setProjectOverride", { project, model: "opus", proposal });
    expect(await watching.next()).toEqual({ model: "opus" });
    expect(await scene.config({ project, proposal })).toEqual({ model: "opus" });
  });
});

describe("a conflict", () => {
  async function conflicting() {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus", instructions: "Old." });
    const proposal = await scene.propose({}, [
      "setProjectOverride",
      { project, model: "haiku", instructions: "New." },
    ]);
    await scene.write("setProjectOverride", { project, model: "sonnet", instructions: "Hotfix." });
    return { project, proposal };
  }
  const pathsInConflict = async (proposal) =>
    (await scene.proposal(proposal, CONFLICTS)).conflicts.map(({ path }) => path);

  it("shows its three values, and refuses even a forced release", async () => {
    const { proposal } = await conflicting();
    const { conflicts, blockers } = await scene.proposal(proposal, CONFLICTS);
    expect(conflicts).toMatchObject([
      { path: "/model", base: "opus", live: "sonnet", proposed: "haiku" },
      { path: "/instructions", base: "Old.", live: "Hotfix.", proposed: "New." },
    ]);
    expect(blockers).toEqual(["/model", "/instructions"].map((path) => ({ code: "CONFLICT", path })));
    const { errors } = await scene.attempt("releaseProposal", { proposal, force: true, note: "Now." });
    expect(errors.map(({ code }) => code)).toEqual(["CONFLICT", "CONFLICT"]);
  });

  it("is settled by writing the field again, with either value, and by no other write", async () => {
    const { project, proposal } = await conflicting();
    await scene.write("setProjectOverride", { project, fallbackModels: ["opus"], proposal });
    expect(await pathsInConflict(proposal)).toEqual(["/model", "/instructions"]);
    await scene.write("setProjectOverride", { project, model: "haiku", proposal });
    expect(await pathsInConflict(proposal)).toEqual(["/instructions"]);
    await scene.write("setProjectOverride", { project, instructions: "Hotfix.", proposal });
    expect(await heldBy(proposal)).toEqual([
      ["/fallbackModels", null, ["opus"]],
      ["/model", "sonnet", "haiku"],
    ]);
    await scene.write("releaseProposal", { proposal });
  });

  it("is settled by choosing a side, and goes with its change", async () => {
    const { project, proposal } = await conflicting();
    const [{ change }] = (await scene.proposal(proposal, CONFLICTS)).conflicts;
    await scene.write("settleConflict", { proposal, ...change, path: "/model", keep: "LIVE" });
    expect(
      await scene.refusal("settleConflict", { proposal, ...change, path: "/model", keep: "LIVE" }),
    ).toMatchObject({
      code: "NOT_FOUND",
    });
    expect(await pathsInConflict(proposal)).toEqual(["/instructions"]);
    await scene.write("settleConflict", { proposal, ...change, path: "/instructions", keep: "PROPOSED" });
    expect(await scene.config({ project, proposal }, "model instructions")).toEqual({
      model: "sonnet",
      instructions: "New.",
    });
    await scene.write("withdrawChange", { proposal, ...change });
    expect(await heldBy(proposal)).toEqual([]);
  });

  it("arises only in what both set where two create one profile, and in all of one that is deleted", async () => {
    const [project, { key: blueprint }] = [await scene.project(), await scene.register()];
    const profile = { project, blueprint, key: "default" };
    const proposal = await scene.propose({}, ["saveProfile", { ...profile, model: "haiku" }]);
    await scene.write("saveProfile", { ...profile, instructions: "Theirs." });
    expect(await pathsInConflict(proposal)).toEqual([]);
    await scene.write("releaseProposal", { proposal });
    expect(await scene.config({ project, blueprint }, "model instructions")).toEqual({
      model: "haiku",
      instructions: "Theirs.",
    });

    const editing = await scene.propose({}, ["saveProfile", { ...profile, model: "opus" }]);
    const deleting = await scene.propose({}, ["deleteProfile", profile]);
    await scene.write("saveProfile", { ...profile, name: "Renamed" });
    expect([await pathsInConflict(editing), await pathsInConflict(deleting)]).toEqual([[], [""]]);
    await scene.write("deleteProfile", { ...profile, proposal: deleting });
    await scene.write("releaseProposal", { proposal: deleting });
    expect((await scene.proposal(editing, CONFLICTS)).conflicts).toMatchObject([
      { path: "", live: null, proposed: { model: "opus" } },
    ]);
  });
});

describe("a proposed agent file", () => {
  it("can be seen only through its proposal, has profiles there, and gets its number at the release", async () => {
    const [project, key] = [await scene.project(), newKey()];
    const proposal = await scene.propose();
    const { blueprint } = await scene.write(
      "registerBlueprint",
      { ...file(key, "Help."), proposal },
      "blueprint { version }",
    );
    const { profile } = await scene.write(
      "saveProfile",
      { project, blueprint: key, instructions: "Kindly.", proposal },
      "profile { displayName blueprint { prompt } problems { code } }",
    );
    expect(profile).toEqual({ displayName: "Helper", blueprint: { prompt: "Help." }, problems: [] });
    expect(await heldBy(proposal)).toContainEqual(["/prompt", null, "Help."]);

    const fields = "systemPrompt agent { blueprintVersionNumber } promptParts { proposal }";
    expect(await scene.config({ project, blueprint: key, proposal }, fields)).toEqual({
      systemPrompt: "Help.\n\nKindly.",
      agent: { blueprintVersionNumber: 0 },
      promptParts: [{ proposal }, { proposal }],
    });
    await scene.register(file(key, "Someone else's."));
    expect(await scene.blueprint(key, "prompt", blueprint.version)).toBeNull();
    expect(await scene.configError({ blueprint: key, blueprintVersion: blueprint.version })).toMatchObject({
      code: "NOT_FOUND",
    });
    expect((await scene.proposal(proposal, CONFLICTS)).conflicts).toMatchObject([
      { path: "/version", base: null },
    ]);

    await scene.write("registerBlueprint", { ...file(key, "Help."), proposal });
    await scene.write("releaseProposal", { proposal });
    expect(await scene.config({ project, blueprint: key }, fields)).toMatchObject({
      agent: { blueprintVersionNumber: 2 },
    });
  });

  it.each([
    ["an earlier file", async () => (await scene.register(file(newKey(), "Earlier."))).key],
    ["a built-in agent", async () => "judge"],
    ["nothing", async () => newKey()],
  ])("gives way to %s again when its release is reverted", async (_what, keyOf) => {
    const key = await keyOf();
    const before = await scene.blueprint(key, "version");
    const proposal = await scene.propose({}, ["registerBlueprint", file(key, "Later.")]);
    const { revision } = await scene.write("releaseProposal", { proposal });
    const undone = await scene.write("revert", { revision });
    expect(await scene.blueprint(key, "version")).toEqual(before);
    await scene.write("revert", { revision: undone.revision });
    expect(await scene.blueprint(key, "prompt")).toEqual({ prompt: "Later." });

    await scene.register(file(key, "Later still."));
    expect(await scene.refusal("revert", { revision })).toMatchObject({ code: "CONFLICT", path: "/version" });
  });

  it("shows a reviewer the keys of its front matter that workers read, and has an impact when its pin is broken", async () => {
    const [project, key] = [await scene.project(), newKey()];
    const version = (prompt, webhook) => file(key, prompt, { frontMatter: { name: "Helper", webhook } });
    await scene.register(version("Old.", "ours"));
    const proposal = await scene.propose();
    const { blueprint } = await scene.write(
      "registerBlueprint",
      { ...version("New.", "theirs"), proposal },
      "blueprint { version }",
    );
    expect(await heldBy(proposal)).toContainEqual([
      "/frontMatter",
      { webhook: "ours" },
      { webhook: "theirs" },
    ]);

    await scene.write("saveProfile", {
      project,
      blueprint: key,
      blueprintVersion: blueprint.version,
      proposal,
    });
    await scene.write("registerBlueprint", { ...version("Newer.", "theirs"), proposal });
    expect(
      await scene.proposal(
        proposal,
        "blockers { code } impact { changedAgents targets { differences { path } } }",
      ),
    ).toMatchObject({
      blockers: [{ code: "NOT_FOUND" }],
      impact: { changedAgents: expect.any(Number) },
    });
  });

  it("can't be a code agent", async () => {
    const input = { key: newKey(), name: "Helper", proposal: await scene.propose() };
    expect(await scene.refusal("registerBlueprint", input)).toMatchObject({
      code: "BAD_USER_INPUT",
      path: "/path",
    });
  });
});

describe("a proposed deletion", () => {
  it("is withdrawn with all that it was forced to take along", async () => {
    const [project, { key }] = [await scene.project(), await scene.register(file(newKey(), "Help."))];
    await scene.write("saveProfile", { project, blueprint: key });
    const proposal = await scene.propose(
      {},
      ["setProjectOverride", { project, model: "haiku" }],
      ["deleteBlueprint", { key, force: true }],
    );
    const [{ kind, key: changeKey }] = (await scene.proposal(proposal, CHANGES)).changes.nodes;
    await scene.write("withdrawChange", { proposal, kind, key: changeKey });
    expect(await heldBy(proposal)).toEqual([["/model", null, "haiku"]]);
  });

  it("takes along what depends on it by its release only if it was forced", async () => {
    const project = await scene.project();
    await scene.write("saveList", { project, key: "later" });
    const gentle = await scene.propose({}, ["deleteList", { project, key: "later" }]);
    const forced = await scene.propose({}, ["deleteList", { project, key: "inbox", force: true }]);
    for (const list of ["inbox", "later"])
      await scene.write("setTaskOverride", { project, list, task: list, model: "haiku" });

    expect(await scene.refusal("releaseProposal", { proposal: gentle })).toMatchObject({ code: "IN_USE" });
    expect(await scene.config({ project, task: "inbox", proposal: forced })).toEqual({ model: null });
    const { revision } = await scene.write("releaseProposal", { proposal: forced });
    expect(await scene.config({ project, task: "inbox" })).toEqual({ model: null });

    const undoing = await scene.propose();
    const { warnings } = await scene.write("revert", { revision, proposal: undoing });
    expect(warnings).toMatchObject([{ code: "NOT_PROPOSED" }]);
    await scene.write("releaseProposal", { proposal: undoing });
    await scene.write("revert", { revision });
    expect(await scene.config({ project, task: "inbox" })).toEqual({ model: "haiku" });
  });
});

describe("a document in a proposal", () => {
  const documentOf = (project, entry) => ({ format: 1, projects: { [project]: entry } });

  it("is saved together with its proposal, or leaves nothing behind", async () => {
    const [project, key] = [await scene.project(), newKey()];
    const send = (override, more) =>
      scene.attempt(
        "applyConfig",
        {
          document: documentOf(project, { override }),
          propose: { key, title: key },
          replaceChanges: true,
          ...more,
        },
        "proposal",
      );
    await scene.write("setProjectOverride", { project, model: "opus" });
    const last = await scene.propose();
    const revision = await scene.revision();
    expect(await send({ model: "opus" })).toMatchObject({ errors: [], proposal: null, revision });
    expect(await send({ instructions: "Hurry." }, { dryRun: true })).toMatchObject({
      errors: [],
      proposal: null,
    });
    expect((await send({ agent: { blueprint: "gone" } })).errors).toMatchObject([{ code: "NOT_FOUND" }]);
    expect(await scene.revision()).toBe(revision);
    expect(await scene.reins.sql(`select 1 from reins.last_applied where proposal > ${last}`)).toEqual([]);

    const made = await send({ model: "opus", instructions: "Hurry." });
    expect(made).toMatchObject({ proposal: last + 1, revision: revision + 1 });
    const renamed = { propose: { key, title: "Renamed" } };
    expect((await send({ agent: { blueprint: "gone" } }, renamed)).errors).not.toEqual([]);
    expect(await send({ model: "opus" })).toMatchObject({ proposal: last + 1 });
    expect(await scene.proposal(last + 1, "title status")).toEqual({ title: key, status: "CLOSED" });
  });

  it("creates projects at the release, keeps approvals when it is sent again, and loses what a branch has dropped", async () => {
    const [project, key, dropped] = [`new-${randomUUID()}`, newKey(), newKey()];
    const document = documentOf(project, { override: { agent: { blueprint: key } }, lists: { inbox: {} } });
    const proposal = await scene.propose();
    const push = (...keys) => ({
      proposal,
      document,
      replaceChanges: true,
      blueprints: keys.map((it) => file(it, "Help.")),
    });
    await scene.write("applyConfig", push(key, dropped));
    const { revision, changeCount } = await scene.write("applyConfig", push(key), "changeCount");
    expect([changeCount, (await scene.proposal(proposal, CHANGES)).changes.totalCount]).toEqual([4, 4]);
    expect(await scene.write("applyConfig", push(key))).toMatchObject({ revision });

    expect(await scene.configError({ project })).toMatchObject({ code: "NOT_FOUND" });
    expect(await scene.config({ project, list: "inbox", proposal }, "systemPrompt")).toEqual({
      systemPrompt: "Help.",
    });
    await scene.write("releaseProposal", { proposal });
    expect(await scene.config({ project, list: "inbox" }, "systemPrompt")).toEqual({ systemPrompt: "Help." });
    expect(await scene.blueprint(dropped, "key")).toBeNull();
  });

  it("counts as applied from its release on, and not if it is closed", async () => {
    const project = await scene.project();
    const saying = (model) => ({ document: documentOf(project, { override: { model } }) });
    await scene.write("applyConfig", saying("opus"));
    await scene.write("closeProposal", {
      proposal: await scene.propose({}, ["applyConfig", saying("sonnet")]),
    });
    const proposal = await scene.propose(
      {},
      ["applyConfig", saying("sonnet")],
      ["applyConfig", saying("haiku")],
    );
    expect((await scene.write("applyConfig", saying("opus"))).warnings).toEqual([]);
    await scene.write("releaseProposal", { proposal });
    await scene.write("applyConfig", saying("sonnet"));
    expect(await scene.config({ project })).toEqual({ model: "sonnet" });
  });

  it("loses a project that is erased before it ever existed", async () => {
    const project = `new-${randomUUID()}`;
    const document = documentOf(project, {
      name: "unborn-marker",
      override: { instructions: "unborn-marker" },
    });
    const proposal = await scene.propose({}, ["applyConfig", { document }]);
    await eraseProject(scene, project);
    expect(await heldBy(proposal)).toEqual([]);
    await untilErased(scene);
    expect(await tablesHolding(scene.reins, ["unborn-marker"])).toEqual([]);
  });

  it("sets prices at the release", async () => {
    const document = { format: 1, global: { modelPrices: { proposed: { input: 1, output: 2 } } } };
    const proposal = await scene.propose({}, ["applyConfig", { document }]);
    expect((await scene.exported()).global?.modelPrices).toBeUndefined();
    await scene.write("releaseProposal", { proposal });
    expect((await scene.exported()).global).toMatchObject(document.global);
  });

  it("is refused where it changes a task", async () => {
    const project = await scene.project();
    const document = documentOf(project, { override: { model: "haiku" }, tasks: { t2: {} } });
    expect(await scene.refusal("applyConfig", { document, proposal: await scene.propose() })).toMatchObject({
      path: "/proposal",
      message: expect.stringContaining("no tasks"),
    });
  });
});

describe("a secret in a proposal", () => {
  const schemaWith = (more) =>
    objectOf({ apiKey: { type: "string", writeOnly: true }, later: { type: "string", ...more } });

  it("is stored encrypted, also one that becomes a secret while it is on trial", async () => {
    const [project, { key: blueprint }] = [
      await scene.project(),
      await scene.register({ settingsSchema: schemaWith() }),
    ];
    await scene.write("saveProfile", { project, blueprint, values: { set: { later: "live-marker" } } });
    const set = { apiKey: "key-marker", later: "proposed-marker" };
    const proposal = await scene.propose({}, ["saveProfile", { project, blueprint, values: { set } }]);
    await scene.try(proposal);
    // A worker's deploy encrypts values, which is no change for a rule to refuse.
    await scene.setRule({ project });
    expect(await scene.config({ project, blueprint }, "values")).toMatchObject({
      values: { later: set.later },
    });
    expect(await tablesHolding(scene.reins, [set.apiKey])).toEqual([]);

    await scene.register({ key: blueprint, settingsSchema: schemaWith({ writeOnly: true }) });
    const sealed = { $secret: expect.any(String) };
    const served = { values: { apiKey: sealed, later: sealed }, valuesWithSecrets: set };
    expect(await scene.config({ project, blueprint }, "values valuesWithSecrets")).toEqual(served);
    expect(JSON.stringify(await scene.proposal(proposal, `${CHANGES} ${CONFLICTS}`))).not.toContain("marker");
    // Each look restarts an embedded server, which then needs a moment to get on with it.
    await expect
      .poll(() => tablesHolding(scene.reins, [set.later, "live-marker"]), { timeout: 30_000, interval: 1500 })
      .toEqual([]);

    await scene.write("releaseProposal", { proposal, force: true, note: "Nobody can approve here." });
    expect(await scene.config({ project, blueprint }, "values valuesWithSecrets")).toEqual(served);
  });

  it("is made of a proposed value of a new agent whose file comes to say so", async () => {
    const key = newKey();
    const proposal = await scene.propose(
      {},
      ["registerBlueprint", file(key, "Help.", { settingsSchema: schemaWith() })],
      ["saveProfile", { blueprint: key, values: { set: { later: "new-agent-marker" } } }],
      ["registerBlueprint", file(key, "Help.", { settingsSchema: schemaWith({ writeOnly: true }) })],
    );
    await scene.write("releaseProposal", { proposal });
    expect(await tablesHolding(scene.reins, ["new-agent-marker"])).toEqual([]);
  });

  it("is made of a live value when a version that says so is released", async () => {
    const [project, key] = [await scene.project(), newKey()];
    await scene.register(file(key, "Help.", { settingsSchema: schemaWith() }));
    await scene.write("saveProfile", { project, blueprint: key, values: { set: { later: "soon-secret" } } });
    const next = file(key, "Help.", { settingsSchema: schemaWith({ writeOnly: true }) });
    await scene.write("releaseProposal", { proposal: await scene.propose({}, ["registerBlueprint", next]) });
    expect(await scene.config({ project, blueprint: key }, "values valuesWithSecrets")).toEqual({
      values: { later: { $secret: expect.any(String) } },
      valuesWithSecrets: { later: "soon-secret" },
    });
  });
});
