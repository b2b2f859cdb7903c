import { randomUUID } from "node:crypto";
import { beforeAll, describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
let ada, ben, cyd, ci;

beforeAll(async () => {
  const editor = (person) => scene.as({ name: person, person, role: "EDITOR" });
  [ada, ben, cyd] = await Promise.all(["ada", "ben", "cyd"].map(editor));
  ci = await scene.as({ name: "ci", role: "DEPLOYER" });
});

const STANDING = "approvalsNeeded blockers { code } reviews { author { name } verdict outdated counts }";
const codes = ({ errors }) => errors.map(({ code }) => code);
const file = (key, prompt = "Help.") => ({ key, name: "Helper", path: `${key}.md`, prompt });

/** A project under a rule of its own, with a proposal of Ada's. */
async function underRule(approvals = 1) {
  const project = await scene.project();
  await scene.setRule({ project, approvals });
  return {
    project,
    proposal: await ada.propose({ project }, ["setProjectOverride", { project, model: "haiku" }]),
  };
}

describe("a review rule", () => {
  it("refuses a direct write, even an ADMIN's, whose dry run still gives the impact", async () => {
    const { project } = await underRule();
    const write = { project, model: "opus" };
    expect(await scene.refusal("setProjectOverride", write)).toMatchObject({
      code: "REVIEW_REQUIRED",
      message: expect.stringContaining(`the override of project "${project}" needs 1 approval`),
    });
    expect(
      await scene.attempt("setProjectOverride", { ...write, dryRun: true }, "impact { changedTasks }"),
    ).toMatchObject({
      errors: [{ code: "REVIEW_REQUIRED" }],
      impact: { changedTasks: 1 },
    });
    await scene.write("setTaskOverride", { ...write, task: "t1" });
    await scene.write("setProjectOverride", { ...write, project: await scene.project() });
  });

  it("covers projects only with includeProjects, and the highest number counts", async () => {
    const { project, proposal } = await underRule(2);
    const other = await scene.project();
    await scene.setRule({ approvals: 3 });
    await scene.write("setProjectOverride", { project: other, model: "opus" });
    expect(await scene.proposal(proposal, "approvalsNeeded")).toEqual({ approvalsNeeded: 2 });
    await scene.setRule({ approvals: 3, includeProjects: true });
    expect(await scene.refusal("setProjectOverride", { project: other, model: "haiku" })).toMatchObject({
      code: "REVIEW_REQUIRED",
    });
    expect(await scene.proposal(proposal, "approvalsNeeded")).toEqual({ approvalsNeeded: 3 });

    const customer = await scene.as({ role: "VIEWER", projects: [other] });
    expect(await customer.query("{ reviewRules { projectKey approvals includeProjects } }")).toEqual({
      reviewRules: [{ projectKey: null, approvals: 3, includeProjects: true }],
    });
    for (const input of [
      { approvals: 6 },
      { approvals: -1 },
      { project, approvals: 1, includeProjects: true },
    ])
      expect(await scene.refusal("setReviewRule", input)).toMatchObject({ code: "BAD_USER_INPUT" });
  });

  it("leaves deleting its project to an ADMIN, whose revert brings all of it back", async () => {
    const project = await scene.project();
    await scene.write("setProjectOverride", { project, model: "opus" });
    await scene.setRule({ includeProjects: true });
    await scene.setRule({ project });
    const portal = await scene.as({ role: "PROVISIONER", projects: [project] });
    expect(codes(await portal.attempt("deleteProject", { key: project, force: true }))).toEqual([
      "FORBIDDEN",
    ]);
    await scene.write("revert", {
      revision: (await scene.write("deleteProject", { key: project, force: true })).revision,
    });
    expect(await scene.config({ project })).toEqual({ model: "opus" });
    const { history } = await scene.query(
      `{ history(project: "${project}", first: 2) { nodes { revision } } }`,
    );
    const proposal = await ada.propose({ project }, ["setProjectOverride", { project, model: "haiku" }]);
    await scene.write("releaseProposal", { proposal, force: true, note: "Now." });
    expect(await scene.refusal("revert", { revision: history.nodes[1].revision, force: true })).toMatchObject(
      { code: "REVIEW_REQUIRED" },
    );
    expect((await scene.query("{ reviewRules { projectKey } }")).reviewRules).toContainEqual({
      projectKey: project,
    });
  });

  it("lets code agents deploy, but not under a key that a file has or had", async () => {
    const [gone, own] = [`gone-${randomUUID()}`, await scene.register()];
    await scene.register(file(gone));
    await scene.write("deleteBlueprint", { key: gone });
    await scene.setRule();
    await scene.register({ key: own.key, prompt: "Newer." });
    await scene.register();
    for (const key of [gone, "planner"]) {
      expect(await scene.refusal("registerBlueprint", { key, name: "Mine" })).toMatchObject({
        code: "REVIEW_REQUIRED",
        message: expect.stringContaining("Use another key"),
      });
    }
  });
});

describe("an approval", () => {
  it("lets a proposal be tried and released once there are enough, each person counting once", async () => {
    const { project, proposal } = await underRule(2);
    const bensOther = await scene.as({ person: "ben", role: "EDITOR" });
    for (const reviewer of [ben, bensOther]) expect(codes(await reviewer.approve(proposal))).toEqual([]);
    expect(await scene.proposal(proposal, STANDING)).toMatchObject({
      approvalsNeeded: 1,
      blockers: [{ code: "REVIEW_REQUIRED" }],
      reviews: [{ counts: false }, { counts: true }],
    });
    expect(await ada.refusal("setTrial", { proposal, percent: 10 })).toMatchObject({
      code: "REVIEW_REQUIRED",
    });
    expect(await ada.refusal("releaseProposal", { proposal })).toMatchObject({ code: "REVIEW_REQUIRED" });
    await cyd.approve(proposal);
    await ada.try(proposal, { percent: 10 });
    const { revision } = await ada.write("releaseProposal", { proposal });
    expect(await scene.config({ project })).toEqual({ model: "haiku" });

    expect(await ada.refusal("revert", { revision })).toMatchObject({ code: "REVIEW_REQUIRED" });
    const undoing = await ada.propose({ project }, ["revert", { revision }]);
    for (const reviewer of [ben, cyd]) await reviewer.approve(undoing);
    await ada.write("releaseProposal", { proposal: undoing });
    expect(await scene.config({ project })).toEqual({ model: null });
  });

  it("is of the changes as they were seen: any edit outdates it, and another's review doesn't", async () => {
    const { project, proposal } = await underRule();
    const seen = {
      proposal,
      verdict: "APPROVE",
      expectedRevision: (await ben.proposal(proposal, "revision")).revision,
    };
    expect(await ben.refusal("reviewProposal", { proposal, verdict: "APPROVE" })).toMatchObject({
      path: "/expectedRevision",
    });
    await cyd.write("reviewProposal", { proposal, verdict: "COMMENT", comment: "Hm." });
    await ada.write("saveProposal", { proposal, title: "A better title" });
    await ben.write("reviewProposal", seen);
    expect(await scene.proposal(proposal, "approvalsNeeded")).toEqual({ approvalsNeeded: 0 });

    await ada.write("setProjectOverride", { project, instructions: "And this.", proposal });
    expect(await scene.proposal(proposal, STANDING)).toMatchObject({
      approvalsNeeded: 1,
      reviews: [{ outdated: true }, { outdated: true, counts: false }],
    });
    expect(await ben.refusal("reviewProposal", seen)).toMatchObject({
      code: "CONFLICT",
      message: expect.stringContaining("edited"),
    });
    const ahead = { ...seen, expectedRevision: Number.MAX_SAFE_INTEGER };
    expect(await ben.refusal("reviewProposal", ahead)).toMatchObject({ code: "CONFLICT" });
  });

  it("can't be an author's, nor that of a token which an author made", async () => {
    const { project, proposal } = await underRule();
    expect((await ada.approve(proposal)).errors).toMatchObject([
      { code: "FORBIDDEN", message: expect.stringContaining("an author") },
    ]);
    expect(await ada.proposal(proposal, "actions approvalRefusal { code }")).toEqual({
      actions: ["EDIT", "COMMENT", "REQUEST_CHANGES", "TRY", "RELEASE", "CLOSE"],
      approvalRefusal: { code: "FORBIDDEN" },
    });
    await scene.write("setProjectOverride", { project, model: "opus", proposal });
    expect((await ben.approve(proposal)).errors).toMatchObject([
      { message: expect.stringContaining('made by "admin"') },
    ]);
    expect((await scene.proposal(proposal, "blockers { code message }")).blockers).toMatchObject([
      { code: "REVIEW_REQUIRED" },
      { code: "NO_APPROVER", message: expect.stringContaining("Set up sign-in") },
    ]);
  });

  it("counts only from someone who could make every change, under the locks of the day", async () => {
    const { project, proposal } = await underRule();
    expect(codes(await ci.approve(proposal))).toEqual(["FORBIDDEN"]);
    const owner = await scene.as({ role: "ADMIN" });
    const locking = await owner.propose({ project }, [
      "setProjectOverride",
      { project, model: "opus", locks: ["/model"] },
    ]);
    expect((await ben.approve(locking)).errors).toMatchObject([
      { message: expect.stringContaining("Only an ADMIN can add") },
    ]);
    for (const name of ["releaseProposal", "closeProposal"])
      expect(await ben.refusal(name, { proposal: locking })).toMatchObject({ code: "FORBIDDEN" });

    const { key: blueprint } = await scene.register();
    const switching = await ada.propose({ project }, [
      "setAgentEnabled",
      { project, blueprint, enabled: false },
    ]);
    await ben.approve(switching);
    await scene.setGlobal({ locks: ["/enabled"] });
    expect(await scene.refusal("releaseProposal", { proposal: switching })).toMatchObject({
      code: "REVIEW_REQUIRED",
    });
  });

  it("and a trial get around no lock by way of a fault in a project that isn't served", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const { key: blueprint } = await scene.register();
    await scene.write("saveList", { project: other, key: "doomed" });
    const proposal = await ada.propose(
      {},
      ["setAgentEnabled", { project, blueprint, enabled: false }],
      ["setListOverride", { project: other, list: "doomed", model: "haiku" }],
    );
    await scene.write("deleteList", { project: other, key: "doomed" });
    await scene.write("setProjectOverride", { project, locks: ["/enabled"] });
    const trial = { proposal, percent: 100, projects: [project] };
    expect(await ada.refusal("setTrial", trial)).toMatchObject({ code: "FORBIDDEN" });
    await scene.setRule({ project });
    await ben.approve(proposal);
    expect(codes(await scene.attempt("setTrial", trial))).toContain("REVIEW_REQUIRED");
  });

  it("of a pushed file may be an EDITOR's who can read it, though releasing it takes a DEPLOYER", async () => {
    await scene.setRule();
    const proposal = await ci.propose({}, ["registerBlueprint", file(`agent-${randomUUID()}`)]);
    const blind = await scene.as({ role: "EDITOR", hidePrompts: true });
    expect([codes(await blind.approve(proposal)), codes(await ben.approve(proposal))]).toEqual([
      ["FORBIDDEN"],
      [],
    ]);
    expect(await ben.refusal("releaseProposal", { proposal })).toMatchObject({ code: "FORBIDDEN" });
    await ci.try(proposal);
    expect(await ben.refusal("stopTrial", { proposal })).toMatchObject({ code: "FORBIDDEN" });
    await ci.write("releaseProposal", { proposal });
  });

  it("by a PROVISIONER's token needs a person, and counts only toward the project's own rule", async () => {
    const { project, proposal } = await underRule();
    const portal = await scene.as({ role: "PROVISIONER", projects: [project] });
    const [nameless, named] = [
      await portal.as({ role: "EDITOR", projects: [project] }),
      await portal.as({ role: "EDITOR", projects: [project], person: "dee" }),
    ];
    expect([codes(await nameless.approve(proposal)), codes(await named.approve(proposal))]).toEqual([
      ["FORBIDDEN"],
      [],
    ]);
    expect(await scene.proposal(proposal, "approvalsNeeded")).toEqual({ approvalsNeeded: 0 });
    await scene.setRule({ includeProjects: true });
    expect(await scene.proposal(proposal, "approvalsNeeded")).toEqual({ approvalsNeeded: 1 });
  });
});

describe("a request for changes", () => {
  it("blocks, even without a rule, until its giver approves or the changes are edited", async () => {
    const project = await scene.project();
    const proposal = await ada.propose({}, ["setProjectOverride", { project, model: "haiku" }]);
    const block = () =>
      ben.write("reviewProposal", { proposal, verdict: "REQUEST_CHANGES", comment: "Too weak." });
    const blockers = async () =>
      (await scene.proposal(proposal, "blockers { code }")).blockers.map(({ code }) => code);
    await block();
    await cyd.approve(proposal);
    await ben.write("reviewProposal", { proposal, verdict: "COMMENT", comment: "Still." });
    expect(await ada.refusal("releaseProposal", { proposal })).toMatchObject({ code: "CHANGES_REQUESTED" });
    await ben.approve(proposal);
    expect(await blockers()).toEqual([]);
    await block();
    await ada.write("setProjectOverride", { project, model: "sonnet", proposal });
    expect(await blockers()).toEqual([]);

    await ci.write("reviewProposal", { proposal, verdict: "REQUEST_CHANGES" });
    expect((await ci.approve(proposal)).warnings).toMatchObject([{ code: "NOT_COUNTED" }]);
    expect(await blockers()).toEqual([]);
  });
});

describe("a forced release", () => {
  it("takes ADMIN and a note, and shows in the history", async () => {
    const { proposal } = await underRule();
    expect(await ben.refusal("releaseProposal", { proposal, force: true, note: "Now." })).toMatchObject({
      code: "FORBIDDEN",
    });
    expect(await scene.refusal("releaseProposal", { proposal, force: true, note: " " })).toMatchObject({
      path: "/note",
    });
    await scene.write("releaseProposal", { proposal, force: true, note: "An outage." });
    const { history } = await scene.query("{ history(first: 1) { nodes { proposal forced note } } }");
    expect(history.nodes).toEqual([{ proposal, forced: true, note: "An outage." }]);
  });
});
