import { beforeAll, describe, expect, it } from "vitest";
import { kinds } from "../src/modules/index.ts";
import { ask, furnish, ROOT_FIELDS } from "./every-field.ts";
import { agentFile, endsWith, sharedScene, times } from "./scene.ts";

const THEIRS = "their-marker";
const HIDDEN = "hidden-marker";
const KINDS = `[${kinds.names.join(", ")}]`;

const scene = sharedScene({
  agents: {
    "coder.md": agentFile("coder", `You code. ${HIDDEN}`, `notes: ${HIDDEN}\ncolor: ${HIDDEN}`),
    "broken.md": `---\nname: broken\nsettings: { type: object, properties: { ${HIDDEN}: { type: 7 } } }\n---\n${HIDDEN}`,
  },
  env: { REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "a key for this test" },
});
const tokens = {};
let ours, theirs, nobodys, wide;

beforeAll(async () => {
  await scene.write("setGlobalOverride", { instructions: `Be brief. ${HIDDEN}` });
  await scene.write("saveProfile", { blueprint: "coder", instructions: `Be kind. ${HIDDEN}` });
  await scene.write("replaceModel", { from: "retired", to: "opus" });
  ours = await furnish(scene, "shop", "ours");
  theirs = { ...(await furnish(scene, "rival", THEIRS)), ownProject: "shop", isOwn: false };
  // Which revisions there are is no secret, so this one is real, and belongs to no project.
  const { revision } = await scene.write("createToken", {
    name: THEIRS,
    role: "VIEWER",
    projects: ["rival"],
  });
  nobodys = {
    ...theirs,
    project: "ghost",
    projectId: "UHJvamVjdDp4",
    runId: "UnVuOng",
    revision,
    proposal: 987_654,
  };
  await scene.write("startRun", { blueprint: "coder", title: THEIRS });
  // One that holds records of both projects, and is on trial in the other alone.
  const both = ["shop", "rival"].map((project) => [
    "setListOverride",
    { project, list: "inbox", model: THEIRS },
  ]);
  const file = { key: "proposed", name: "Proposed", path: "proposed.md", prompt: HIDDEN };
  wide = await scene.propose(
    { title: THEIRS },
    ...both,
    ["registerBlueprint", file],
    ["setGlobalOverride", { instructions: HIDDEN }],
  );
  await scene.write("setTrial", { proposal: wide, percent: 50, projects: ["rival"], note: THEIRS });
  for (const role of ["EDITOR", "RUNNER"]) {
    tokens[role] = await scene.token({ role, projects: ["shop"], hidePrompts: false });
    tokens[`hiding ${role}`] = await scene.token({ role, hidePrompts: true });
  }
});

/** Root fields with no argument for a project, or for anything in one. */
const NAMES_NO_PROJECT = [
  ...[
    "blueprint",
    "blueprints",
    "catalogProblems",
    "icons",
    "globalOverride",
    "projects",
    "modelUsage",
    "retiredModels",
  ],
  ...[
    "revision",
    "viewer",
    "tokens",
    "setGlobalOverride",
    "registerBlueprint",
    "heartbeat",
    "deleteBlueprint",
  ],
  ...["replaceModel", "revokeToken", "signOut"],
  ...["pricedModels", "setModelPrice", "runRetentionDays", "erasures"],
  "reviewRules",
  ...["webhooks", "deleteWebhook", "testWebhook"],
];

const echoes = (world) => [world.project, world.runId, String(world.revision), String(world.proposal)];
const roleFor = ({ entry }) => (entry.roles.includes("EDITOR") ? "EDITOR" : "RUNNER");
const answerTo = async (root, world, who = roleFor(root)) =>
  JSON.stringify(await ask(scene, root, await root.entry.args(world), tokens[who].secret));

/** The whole log as a token sees it, up to a list that is made to mark its end. */
async function replay({ secret }, filter = "") {
  const { revision: end } = await scene.write("saveList", {
    project: "shop",
    key: "end",
    name: `${performance.now()}`,
  });
  const subscription = scene.reins.subscribe(
    `subscription { changes(after: 0, kinds: ${KINDS} ${filter}) { revision actor note changes(first: 500) {
      totalCount edges { cursor node { kind projectKey listKey taskKey differences { path before after } } }
    } } }`,
    {},
    { token: secret },
  );
  const commits = [];
  while (commits.at(-1)?.revision !== end) commits.push((await subscription.next()).changes);
  return commits;
}

describe("a token limited to one project", () => {
  it.each(ROOT_FIELDS)("learns nothing of another through $kind $name", async (root) => {
    expect(await answerTo(root, ours)).not.toMatch(new RegExp(`${THEIRS}|rival|LIMIT_EXCEEDED`));

    const named = JSON.stringify(await root.entry.args(theirs));
    const namesTheirs = [theirs.projectId, ...echoes(theirs)].some((it) =>
      named.match(new RegExp(`[":]${it}["},]`)),
    );
    expect(namesTheirs, "NAMES_NO_PROJECT must list just the fields that can't be aimed at a project").toBe(
      !NAMES_NO_PROJECT.includes(root.name),
    );
  });

  it.each(ROOT_FIELDS.filter(({ name }) => !NAMES_NO_PROJECT.includes(name)))(
    "can't tell another from none through $kind $name",
    async (root) => {
      const [there, nowhere] = [await answerTo(root, theirs), await answerTo(root, nobodys)];
      // Whole words only, as a random key may hold a revision's digits.
      const swap = (text, it, index) =>
        text.replaceAll(new RegExp(`\\b${it}\\b`, "g"), echoes(theirs)[index]);
      expect(there).toBe(echoes(nobodys).reduce(swap, nowhere));
    },
  );

  it("reads the same, to the last count and cursor, however the other grows", async () => {
    const reads = ROOT_FIELDS.filter(({ kind, name }) => kind === "query" && name !== "revision");
    const readAll = async () => {
      const answers = {};
      for (const root of reads) {
        const args = await root.entry.args(ours);
        const unscoped =
          root.name === "effectiveConfig" || root.name === "profile" ? args : { ...args, project: null };
        const both = [
          await ask(scene, root, args, tokens.EDITOR.secret),
          await ask(scene, root, unscoped, tokens.EDITOR.secret),
        ];
        answers[root.name] = JSON.stringify(both, (key, value) => {
          if (key === "revision") return 0;
          return root.name === "records" && key.endsWith("Cursor")
            ? Buffer.from(value, "base64url").toString().replace(/\d+/, "")
            : value;
        });
      }
      return answers;
    };
    // An earlier test's code agent would go offline in between, which everyone sees.
    const { blueprints } = await scene.query("{ blueprints { nodes { key version path } } }");
    for (const { key, version } of blueprints.nodes.filter(({ path }) => path === null))
      await scene.write("heartbeat", { blueprint: key, version, ttlSeconds: 3600 });
    const before = await readAll();
    await furnish(scene, "rival-2", THEIRS);
    await times(5, (index) =>
      scene.write("setTaskOverride", { project: "rival", task: `t${index}`, model: "ours" }),
    );
    expect(await readAll()).toEqual(before);
    expect(JSON.stringify(before)).not.toMatch(new RegExp(`${THEIRS}|rival`));
  });

  it("finds none of the other's records by their ids", async () => {
    const { project } = await scene.query(
      '{ project(key: "rival") { id list(key: "inbox") { id } task(key: "t1") { id } agent(blueprint: "coder") { profile { id } } } }',
    );
    const ids = [
      project.id,
      project.list.id,
      project.task.id,
      project.agent.profile.id,
      theirs.runId,
      ...(await Promise.all([theirs.proposal, wide].map(async (it) => (await scene.proposal(it, "id")).id))),
      tokens.EDITOR.id,
    ];
    for (const id of ids) {
      const query = `{ node(id: "${id}") { id } }`;
      expect(await scene.query(query)).toEqual({ node: { id } });
      expect(await tokens.EDITOR.scene.query(query)).toEqual({ node: null });
    }
  });

  it("gets the same error for a list, in the other project as in none", async () => {
    for (const project of ["rival", "ghost"]) {
      expect(await tokens.RUNNER.scene.configError({ project, list: "missing" })).toEqual({
        code: "NOT_FOUND",
        message: `Project "${project}" doesn't exist. Create it in the console, or with saveProject.`,
      });
    }
  });

  it("sees of a commit that touched both only its own share, and not the note", async () => {
    const { key } = await scene.register({ path: "shared.md" });
    for (const project of ["rival", "shop", await scene.project()])
      await scene.write("saveProfile", { project, blueprint: key });
    const { revision } = await scene.write("deleteBlueprint", { key, force: true, note: THEIRS });

    const commits = await replay(tokens.EDITOR);
    expect(JSON.stringify(commits)).not.toMatch(new RegExp(`${THEIRS}|rival|TOKEN`));
    const { note, changes } = commits.find((commit) => commit.revision === revision);
    expect({ note, count: changes.totalCount }).toEqual({ note: null, count: 2 });
    expect(changes.edges.map(({ cursor }) => atob(cursor))).toEqual(["cursor:0/2", "cursor:1/2"]);
  });

  it("doesn't open a new project under its project's key", async () => {
    const project = await scene.project();
    const { scene: holder } = await scene.token({ role: "EDITOR", projects: [project] });
    const watching = holder.watchConfig({ project });
    await watching.next();
    await holder.config({ project });

    await scene.write("deleteProject", { key: project, force: true });
    await scene.project(project);
    await expect(watching.next()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    expect(await holder.configError({ project })).toMatchObject({ code: "NOT_FOUND" });
    expect(await holder.refusal("saveList", { project, key: "mine" })).toMatchObject({ code: "NOT_FOUND" });
    expect(await holder.query("{ projects { totalCount } }")).toEqual({ projects: { totalCount: 0 } });
  });
});

describe("a token with hidePrompts", () => {
  it("would be caught, as another token finds the marker", async () => {
    for (const name of [
      "effectiveConfig",
      "blueprint",
      "catalogProblems",
      "globalOverride",
      "profiles",
      "run",
    ]) {
      expect(
        await answerTo(
          ROOT_FIELDS.find((root) => root.name === name),
          ours,
        ),
        name,
      ).toContain(HIDDEN);
    }
    expect(JSON.stringify(await replay(tokens.EDITOR))).toContain(HIDDEN);
  });

  it.each(ROOT_FIELDS)("finds no prompt through $kind $name", async (root) => {
    const answer = await answerTo(root, ours, `hiding ${roleFor(root)}`);
    expect(answer).not.toContain(HIDDEN);
    expect(answer).not.toMatch(/LIMIT_EXCEEDED|BAD_USER_INPUT|INTERNAL/);
  });

  it("finds none in the log, the past or a run's drift", async () => {
    const hiding = tokens["hiding EDITOR"];
    await scene.write("setGlobalOverride", { instructions: `Be briefer. ${HIDDEN}` });
    expect(JSON.stringify(await replay(hiding))).not.toContain(HIDDEN);
    for (const [name, args] of [
      ["effectiveConfig", { project: "shop", task: "t1", asOf: ours.revision }],
      ["run", { id: ours.runId }],
      ["history", { first: 8 }],
      ["exportConfig", {}],
      ["proposal", { number: wide }],
      ["effectiveConfig", { project: "shop", blueprint: "proposed", proposal: wide }],
    ]) {
      const root = ROOT_FIELDS.find((it) => it.name === name);
      const answer = await ask(scene, root, args, hiding.secret);
      expect(answer.errors).toBeUndefined();
      expect(JSON.stringify(answer), name).not.toContain(HIDDEN);
    }
  });

  it("still reads the project's own instructions, and no prompt with a hole in it", async () => {
    const fields = "systemPrompt instructions promptParts { text layer { kind } }";
    const config = await tokens["hiding EDITOR"].scene.config({ project: "shop" }, fields);
    expect(config).toMatchObject({ systemPrompt: null, instructions: null });
    expect(config.promptParts.map(({ layer, text }) => [layer.kind, text])).toEqual([
      ["BLUEPRINT", null],
      ["GLOBAL_PROFILE", null],
      ["PROJECT_PROFILE", expect.stringMatching(/^ours /)],
      ["GLOBAL", null],
      ["PROJECT", expect.stringMatching(/^ours /)],
    ]);
  });

  it("can't overwrite what it can't read", async () => {
    const { scene: hiding } = tokens["hiding EDITOR"];
    for (const [name, input] of [
      ["setGlobalOverride", { instructions: null }],
      ["saveProfile", { blueprint: "coder", instructions: "Mine." }],
      ["deleteProfile", { blueprint: "coder", key: "default" }],
    ]) {
      expect(await hiding.refusal(name, input)).toMatchObject({ code: "FORBIDDEN" });
    }
    await hiding.write("setGlobalOverride", { model: "haiku" });
  });
});
