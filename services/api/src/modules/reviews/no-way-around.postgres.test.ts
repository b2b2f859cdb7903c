import { beforeAll, describe, expect, it, vi } from "vitest";
import { furnish, ROOT_FIELDS } from "../../../test/every-field.ts";
import { agentFile, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene({
  agents: { "coder.md": agentFile("coder", "You code.") },
  env: { REINS_SECRET_KEY: "a key for this test" },
});
const project = "shop";
const pushed = (prompt) => ({ key: "pushed", name: "Pushed", path: "pushed.md", prompt });
const made = {};
let world, covered;

/** All that the rules cover, as the tables hold it. */
async function coveredRecords() {
  const sources = [
    "overrides it where scope <> 'TASK'",
    "profiles it",
    "agent_toggles it",
    "snippets it",
    "model_replacements it",
    "blueprints it where origin in ('PUSH', 'BUILT_IN')",
  ];
  const rows = sources.map((source) => `select it::text as row from reins.${source}`);
  return scene.reins.sql(`select row from (${rows.join(" union all ")}) rows order by row`);
}

beforeAll(async () => {
  world = await furnish(scene, project, "ours");
  made.earlier = (await scene.register(pushed("Earlier."))).version;
  made.push = (await scene.write("registerBlueprint", pushed("Later."))).revision;
  made.gone = await scene.register();
  await scene.write("saveProfile", { project, blueprint: made.gone.key });
  await scene.write("heartbeat", { blueprint: made.gone.key, version: made.gone.version, ttlSeconds: 1 });
  made.edit = (await scene.write("saveProfile", { blueprint: "coder", key: "shared" })).revision;
  made.proposal = await scene.propose({}, ["setGlobalOverride", { model: "unreviewed" }]);
  await scene.write("setReviewRule", { approvals: 1, includeProjects: true });
  await vi.waitUntil(async () => !(await scene.blueprint(made.gone.key, "online")).online, {
    timeout: 30_000,
  });
  covered = await coveredRecords();
});

const documentWith = (entry) => ({ document: { format: 1, ...entry }, overwrite: true });

/**
 * For each mutation that can reach what a rule covers, the ways in which it would. Any other mutation is sent as
 * every-field.ts has it, and must then leave all of that as it was.
 */
const WAYS = {
  setGlobalOverride: () => [{ model: "x" }, { locks: ["/enabled"] }, { allowedModels: ["x"] }],
  setProjectOverride: () => [{ project, model: "x" }],
  setListOverride: () => [{ project, list: "inbox", model: "x" }],
  setAgentEnabled: () => [
    { project, blueprint: "coder", enabled: false },
    { project, blueprint: "coder", enabled: null },
  ],
  saveProfile: () => [
    { project, blueprint: "coder", model: "x" },
    { blueprint: "pushed", blueprintVersion: made.earlier },
    { blueprint: "coder", key: "shared", isDefault: true },
  ],
  duplicateProfile: () => [{ project, blueprint: "coder", key: "default", newKey: "copy" }],
  deleteProfile: () => [{ project, blueprint: "coder", key: "default", force: true }],
  saveSnippet: () => [
    { key: "tone", text: "x" },
    { project, key: "tone", text: null },
  ],
  deleteSnippet: () => [{ key: "tone", force: true }],
  deleteList: () => [{ project, key: "inbox", force: true }],
  replaceModel: () => [{ from: "opus", to: "haiku" }],
  registerBlueprint: () => [
    pushed("Unreviewed."),
    { ...pushed("Over a built-in one."), key: "judge" },
    { key: "pushed", name: "A worker's", makeCurrent: true },
    { key: "judge", name: "A worker's" },
  ],
  deleteBlueprint: () => [{ key: "pushed" }, { key: made.gone.key, force: true }],
  applyConfig: () => [
    documentWith({ global: { override: { model: "x" } } }),
    { ...documentWith({ omits: ["tasks"], projects: { [project]: {} } }), prune: true },
    documentWith({ projects: { brand: { override: { model: "x" } } } }),
  ],
  revert: () => [made.push, made.edit].map((revision) => ({ revision, force: true })),
  setTrial: () => [{ proposal: made.proposal, percent: 1 }],
  releaseProposal: () => [{ proposal: made.proposal }],
};

/** Their entries in every-field.ts set their scene with a write that a rule covers, or come nowhere near one. */
const OWN_INPUTS = {
  syncBoard: () => ({ project, lists: [], tasks: [{ key: "t1", list: null }], prune: true }),
  settleConflict: () => ({
    proposal: made.proposal,
    kind: "OVERRIDE",
    key: "any",
    path: "",
    keep: "PROPOSED",
  }),
  stopTrial: () => ({ proposal: world.proposal }),
};

describe("under a rule", () => {
  const mutations = ROOT_FIELDS.filter(({ kind }) => kind === "mutation");

  it.each(mutations)("$name changes nothing that it covers, even for an ADMIN", async ({ name, entry }) => {
    for (const input of WAYS[name]?.() ?? []) {
      const { errors } = await scene.attempt(name, input);
      expect(errors[0], JSON.stringify(input)).toMatchObject({ code: "REVIEW_REQUIRED" });
    }
    // Deleting the project itself is an ADMIN's right.
    const aimedAt =
      name === "deleteProject" || name === "eraseProject"
        ? { ...world, project: await scene.project() }
        : world;
    if (!WAYS[name]) await scene.attempt(name, OWN_INPUTS[name]?.() ?? (await entry.args(aimedAt)).input);
    expect(await coveredRecords()).toEqual(covered);
  });

  it("each way that is refused can be proposed, but for a code agent's", async () => {
    const takesProposal = ({ field }) => "proposal" in field.args[0].type.ofType.getFields();
    const { setTrial, releaseProposal, ...direct } = WAYS;
    expect(
      Object.keys(direct).filter((name) => !takesProposal(mutations.find((it) => it.name === name))),
    ).toEqual([]);
    for (const [name, ways] of Object.entries(direct)) {
      for (const input of ways().filter((it) => name !== "registerBlueprint" || it.path)) {
        const proposal = await scene.propose({}, [name, input]);
        expect(await scene.proposal(proposal, "approvalsNeeded"), JSON.stringify(input)).toEqual({
          approvalsNeeded: 1,
        });
      }
    }
    expect(await coveredRecords()).toEqual(covered);
  });
});
