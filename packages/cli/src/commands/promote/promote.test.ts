import { isLong, startReceiver, startReverseProxy } from "@reins/testkit";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { agentFile, createToken, folderWith, sharedServer } from "../../../test/command.ts";
import { proposalOf } from "../../../test/proposals.ts";
import { saveSignIn } from "../../client/saved-sign-in.ts";

const withKey = (name) => ({ env: { REINS_SECRET_KEY: `the secret key of ${name}` } });
const staging = sharedServer(withKey("staging"));
const production = sharedServer(withKey("production"));
let viewer, deployer;

const [text, secret] = [{ type: "string" }, { type: "string", writeOnly: true }];
const settingsOf = (properties) => ({ type: "object", properties });
const file = (key, prompt, more) => ({ key, name: key, prompt, path: `${key}.md`, ...more });
const tokenOf = async (reins, input) => (await createToken(reins, { name: "Test", ...input })).secret;
const revisionOf = async (reins) => (await reins.query("{ revision }")).revision;

function promote(args = [], { from = staging.server.url, env, cwd } = {}) {
  return production.command(["promote", "--from", from, ...args], {
    cwd,
    env: { REINS_TOKEN: deployer, REINS_FROM_TOKEN: viewer, ...env },
  });
}

async function promoted(args = [], options) {
  const { status, stdout, stderr } = await promote([...args, "--json"], options);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const asAdmin = () => ({ env: { REINS_TOKEN: production.server.token } });
const release = ({ number }) =>
  production.write("releaseProposal", { proposal: number, force: true, note: "A test" });

/** The global scope's hash without an agent, and with each of the source's agents and profiles. */
async function hashes(reins, without = []) {
  const { blueprints, profiles } = await staging.query(`{
    blueprints { nodes { key } }
    profiles(globalOnly: true) { nodes { key blueprint { key } } }
  }`);
  const requests = [
    {},
    ...blueprints.nodes.map(({ key }) => ({ blueprint: key })),
    ...profiles.nodes.map(({ key, blueprint }) => ({ blueprint: blueprint.key, profile: key })),
  ].filter(({ blueprint }) => !without.includes(blueprint));
  const query = `query ($blueprint: ID, $profile: ID) {
    effectiveConfig(blueprint: $blueprint, profile: $profile) { templateHash }
  }`;
  return Promise.all(requests.map(async (it) => ({ ...it, ...(await reins.query(query, it)) })));
}

beforeAll(async () => {
  viewer = await tokenOf(staging, { role: "VIEWER" });
  deployer = await tokenOf(production, { role: "DEPLOYER" });
  await staging.write("saveProject", { key: "test-1" });
  await production.write("saveProject", { key: "shop" });
  await production.write("setProjectOverride", { project: "shop", instructions: "Sell." });
});

// The tests follow one pair of servers through its promotions.

it("gives equal hashes once a DEPLOYER's proposal is reviewed and released, and touches no project", async () => {
  const settingsSchema = settingsOf({ depth: { type: "integer" } });
  const team = { cwd: folderWith({ "reins.yaml": "format: 1\nglobal: { override: { model: opus } }\n" }) };
  await production.command(["apply", "reins.yaml"], team);
  await production.write("registerBlueprint", file("triage", "Old.", { settingsSchema }));
  await production.write("saveSnippet", { key: "legal", text: "Only here." });
  await production.write("saveProfile", { blueprint: "triage", key: "former", isDefault: true });
  const own = { fallbackModels: ["haiku"], values: { set: { depth: 1 } } };
  await production.write("saveProfile", { blueprint: "triage", key: "deep", ...own });
  await production.write("setReviewRule", { approvals: 1 });

  await staging.write("saveSnippet", { key: "tone", text: "Be warm.", overridable: true });
  await staging.write("registerBlueprint", file("triage", "New. {{> tone}}", { settingsSchema }));
  const fields = "model: opsu\ntools: Read\ntemperature: 0.2\npermissionMode: plan\ncolor: red";
  await staging.command(["push", "agents"], {
    cwd: folderWith({ "agents/team/writer.md": agentFile("writer", "You write.", fields) }),
  });
  const values = { set: { depth: 5 } };
  await staging.write("saveProfile", { blueprint: "triage", key: "deep", isDefault: true, values });
  await staging.write("saveProfile", { blueprint: "writer", blueprintVersion: "v1", model: "haiku" });
  await staging.write("setGlobalOverride", { instructions: "Be brief." });
  await staging.write("setModelPrice", { model: "haiku", price: { input: 1, output: 5 } });

  const { status, stdout, stderr } = await promote(["--title", "March"]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^agents\/writer: warning: Model "opsu"/);
  expect(stdout).toContain("they stay:\n  global/profiles/triage/former\n  global/snippets/legal\n\n");
  expect(stdout).toContain("Made proposal 1: 7 changes");
  expect(await hashes(production, ["writer"])).not.toEqual(await hashes(staging, ["writer"]));

  const { revision } = (await production.query("{ proposal(number: 1) { revision } }")).proposal;
  await production.write("reviewProposal", { proposal: 1, verdict: "APPROVE", expectedRevision: revision });
  expect(await promoted()).toMatchObject({
    outcome: "unchanged",
    proposal: { number: 1, title: "March", approvalsNeeded: 0 },
  });
  expect((await production.command(["release", "1"], { env: { REINS_TOKEN: deployer } })).status).toBe(0);

  const { commit, projects, snippet } = await production.query(`{
    commit(revision: ${await revisionOf(production)}) { changes { nodes { projectKey action } } }
    projects { nodes { key } }
    snippet(key: "legal") { text }
  }`);
  expect(commit.changes.nodes.filter((it) => it.projectKey || it.action === "DELETED")).toEqual([]);
  expect([projects.nodes, snippet.text]).toEqual([[{ key: "shop" }], "Only here."]);
  expect(await hashes(production)).toEqual(await hashes(staging));

  await production.write("setReviewRule", { approvals: 0 });
  // To the team's own file, the promotion is someone else's change.
  expect((await production.command(["apply", "reins.yaml"], team)).stdout).toMatch(
    /DRIFT[^]*Nothing to change/,
  );
});

it("keeps one proposal level with what is live at the source, and closes it with nothing left", async () => {
  const before = await revisionOf(production);
  const onTrial = await proposalOf(staging, { title: "Untried" }, ["saveSnippet", { key: "new", text: "?" }]);
  await staging.write("setTrial", { proposal: Number(onTrial), percent: 100 });
  expect(await promoted()).toMatchObject({ outcome: "none", proposal: null, missingSecrets: [] });

  await staging.write("setGlobalOverride", { instructions: null });
  expect((await promote(["--dry-run"])).stdout).toMatch(
    /no global override, so releasing this clears the target's.\n\n- global override\n.*Be brief[^]*Would propose 1 change/,
  );
  expect(await revisionOf(production)).toBe(before);
  expect(await promoted()).toMatchObject({
    outcome: "created",
    proposal: { number: 2 },
    clearsGlobalOverride: true,
  });

  await staging.write("setGlobalOverride", { instructions: "Be brief." });
  expect(await promoted()).toMatchObject({
    outcome: "closed",
    proposal: { number: 2 },
    clearsGlobalOverride: false,
  });
});

it("lists the agents that arrive by a deploy, and copies a named project without its tasks", async () => {
  await staging.write("registerBlueprint", { key: "coming", name: "Coming" });
  await staging.write("saveProfile", { blueprint: "coming", model: "haiku" });
  await staging.write("registerBlueprint", file("worker", "As a file."));
  await production.write("registerBlueprint", { key: "worker", name: "Worker", prompt: "As code." });
  const [project, list] = ["blog", "drafts"];
  await staging.write("saveProject", { key: project });
  await staging.write("saveList", { project, key: list });
  await staging.write("setListOverride", { project, list, agent: { blueprint: "writer" } });
  await staging.write("setAgentEnabled", { project, blueprint: "coming", enabled: false });
  await staging.write("setTaskOverride", { project, list, task: "T-1", model: "opus" });

  await production.write("setReviewRule", { approvals: 1, includeProjects: true });
  expect((await promote(["--project", project])).stdout).toContain("so only an ADMIN can approve it");
  await production.write("setReviewRule", { approvals: 0 });
  const result = await promoted(["--project", project]);
  expect(result).toMatchObject({
    agentsToDeploy: [
      { key: "coming", source: { origin: "WORKER" }, target: null },
      { key: "worker", source: { origin: "PUSH" }, target: { origin: "WORKER" } },
    ],
    leftOut: ["global/profiles/coming", "projects/blog/enabled/coming"],
  });
  await release(result.proposal);
  const { projects } = (await production.query("{ exportConfig }")).exportConfig;
  expect(Object.keys(projects)).toEqual(["blog", "shop"]);
  expect(projects.blog).toEqual({
    name: "blog",
    lists: { drafts: { name: "drafts", override: { agent: { blueprint: "writer" } } } },
  });
});

it("takes an ADMIN for locks and model replacements, and refuses a pin that can't follow", async () => {
  const before = await revisionOf(production);
  await staging.write("replaceModel", { from: "opus-3", to: "opus" });
  await staging.write("setGlobalOverride", { model: "opus-3", locks: ["/model"] });
  expect(await promote()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^global\/modelReplacements\/opus-3: error: [^]*take an ADMIN/),
  });

  await staging.write("registerBlueprint", file("held", "First."));
  await staging.write("saveProfile", { blueprint: "held", blueprintVersion: "v1" });
  await staging.write("registerBlueprint", file("held", "Second."));
  expect(await promote([], asAdmin())).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^global\/profiles\/held\/default\/blueprintVersion: error: [^]*Unpin it/),
  });
  expect(await revisionOf(production)).toBe(before);

  await production.write("registerBlueprint", file("held", "First."));
  await release((await promoted([], asAdmin())).proposal);
  expect(await hashes(production, ["coming", "worker"])).toEqual(await hashes(staging, ["coming", "worker"]));
});

if (isLong)
  it("names the layer whose lock a DEPLOYER can't carry", async () => {
    await staging.write("setGlobalOverride", { locks: ["/model", "/instructions"] });
    expect((await promote()).stderr).toMatch(/^global\/override\/locks: error: [^]*take an ADMIN/);
    await staging.write("setGlobalOverride", { locks: ["/model"] });
  });

it("copies no secret, keeps the target's own, and lists those that it lacks", async () => {
  // "token" is a secret only in the source's version.
  const settings = (token) => settingsOf({ from: text, apiKey: secret, webKey: secret, token });
  await staging.write("registerBlueprint", file("mailer", "Mail.", { settingsSchema: settings(secret) }));
  await production.write("registerBlueprint", file("mailer", "Mail.", { settingsSchema: settings(text) }));
  const save = (reins, set) => reins.write("saveProfile", { blueprint: "mailer", values: { set } });
  await save(staging, { from: "Ann", apiKey: "staging 1", webKey: "staging 2", token: "staging 3" });
  await save(production, { from: "Ben", apiKey: "production 1", token: "production 3" });

  const { proposal, missingSecrets } = await promoted();
  expect(missingSecrets).toEqual(["global/profiles/mailer/default/values/webKey"]);
  await release(proposal);
  const { effectiveConfig } = await production.query(
    `{ effectiveConfig(blueprint: "mailer") { values valuesWithSecrets } }`,
  );
  expect(effectiveConfig.valuesWithSecrets).toEqual({
    from: "Ann",
    apiKey: "production 1",
    token: "production 3",
  });
  expect(effectiveConfig.values.token).toHaveProperty("$secret");
  expect(await promoted()).toMatchObject({ outcome: "none", missingSecrets });
});

it("leaves a project its names, its folders, and the overrides and settings that only the target has", async () => {
  const project = "docs";
  const apply = (reins, entry) =>
    reins.write("applyConfig", { document: { format: 1, projects: { [project]: entry } }, oneOff: true });
  const exported = async () =>
    (await production.query(`{ exportConfig(project: "${project}") }`)).exportConfig.projects[project];
  const hosts = { type: "array", items: settingsOf({ name: text, key: secret }) };
  const settingsSchema = settingsOf({ from: text, apiKey: secret, hosts });
  await production.write("registerBlueprint", file("billing", "Bill.", { settingsSchema }));
  await staging.write("registerBlueprint", { key: "later", name: "Later", settingsSchema });
  await apply(production, {
    name: "Docs",
    override: { instructions: "Ours." },
    lists: {
      own: { name: "Own", workingDir: "/srv/own", override: { instructions: "Ours." } },
      both: { name: "Both", workingDir: "/srv/both", override: { values: { triage: { depth: 1 } } } },
    },
  });
  const set = { from: "Ann", apiKey: "production 1", hosts: [{ name: "a", key: "production 2" }] };
  const locks = ["/values/billing/apiKey", "/values/billing/from"];
  for (const list of ["own", "both"])
    await production.write("setListOverride", {
      project,
      list,
      values: [{ blueprint: "billing", set }],
      locks,
    });
  const override = {
    instructions: "Theirs.",
    values: { later: { from: "Ben" } },
    locks: ["/values/later/from"],
  };
  await apply(staging, {
    name: "Staging docs",
    lists: {
      own: { name: "Staging own" },
      both: { name: "Staging both", workingDir: "/tmp/both", override },
      added: { name: "Added", workingDir: "/tmp/added" },
    },
  });
  const before = await exported();

  const { stdout } = await promote(["--project", project, "--dry-run"]);
  expect(stdout).toMatch(/differ in workingDir[^]*projects\/docs\/lists\/added +\/tmp\/added +none\n/);
  const { proposal, onlyOnTarget, workingDirs } = await promoted(["--project", project]);
  expect(onlyOnTarget.filter((place) => place.startsWith("projects/"))).toEqual([
    "projects/docs/override",
    "projects/docs/lists/both/override/values/billing",
    "projects/docs/lists/own/override",
  ]);
  expect(workingDirs).toEqual([
    { place: "projects/docs/lists/added", source: "/tmp/added", target: null },
    { place: "projects/docs/lists/both", source: "/tmp/both", target: "/srv/both" },
    { place: "projects/docs/lists/own", source: null, target: "/srv/own" },
  ]);
  await release(proposal);
  const { own, both } = before.lists;
  expect(await exported()).toEqual({
    ...before,
    lists: {
      added: { name: "Added" },
      both: {
        ...both,
        override: { instructions: "Theirs.", values: { billing: both.override.values.billing }, locks },
      },
      own,
    },
  });
  const { effectiveConfig } = await production.query(
    `{ effectiveConfig(project: "docs", list: "both", blueprint: "billing") { valuesWithSecrets } }`,
  );
  expect(effectiveConfig.valuesWithSecrets).toEqual(set);
});

describe("with a change waiting at the source", () => {
  beforeAll(() => staging.write("saveSnippet", { key: "tone", text: "Be warmer." }));

  async function refusal(args, options) {
    const before = await revisionOf(production);
    const { status, stdout, stderr } = await promote(args, options);
    expect([status, stdout, await revisionOf(production)]).toEqual([1, "", before]);
    return stderr;
  }

  it("sends a source only its own token, and refuses one that isn't Reins or is away", async () => {
    const other = await startReceiver();
    onTestFinished(() => other.stop());
    const cwd = folderWith({ ".reins/admin-token": production.server.token });
    const env = { REINS_FROM_TOKEN: "", REINS_ADMIN_TOKEN: production.server.token };
    const options = { from: other.origin, cwd, env };
    expect(await refusal([], options)).toContain("There is no token for the source");
    expect(other.requests).toEqual([]);

    saveSignIn(other.origin, { XDG_CONFIG_HOME: cwd }, { token: "signed-in", expiresAt: "2100-01-01" });
    expect(await refusal([], options)).toContain("isn't a Reins server");
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer signed-in"]);

    const older = JSON.stringify({
      errors: [{ message: 'Cannot query field "promotion" on type "Query".' }],
    });
    other.answer = (response) => response.writeHead(400).end(older);
    expect(await refusal([], options)).toContain("upgrade it");

    await other.stop();
    expect(await refusal([], options)).toMatch(/The source can't be read.*ECONNREFUSED/);
  });

  it("says that a server speaks plain HTTP", async () => {
    const from = staging.server.url.replace("http:", "https:");
    const plain = "it speaks plain HTTP, so its URL starts with http://.";
    expect(await refusal([], { from })).toContain(`${plain}\n  Check --from`);
    expect((await production.command(["login", "--url", from])).stderr).toContain(plain);
  });

  it("refuses the target itself under another URL", async () => {
    const proxy = await startReverseProxy({ prefix: "/reins" });
    onTestFinished(() => proxy.stop());
    proxy.target = production.server.url;
    expect(await refusal(["--from-token", deployer], { from: proxy.url })).toContain("is the target itself");
  });

  it("refuses a project that the source lacks, and a token that would give blanks", async () => {
    expect(await refusal(["--project", "blog", "--project", "shop"])).toContain('has no project "shop"');
    const hiding = await tokenOf(staging, { role: "VIEWER", hidePrompts: true });
    expect(await refusal(["--from-token", hiding])).toMatch(/The source.*hides prompts/);
  });

  if (isLong)
    it("refuses other tokens and addresses that won't do", async () => {
      const limited = await tokenOf(staging, { role: "VIEWER", projects: ["blog"], hidePrompts: false });
      expect(await refusal(["--from-token", limited])).toMatch(/The source.*limited to projects/);
      expect(await refusal(["--from-token", "wrong"])).toMatch(/The source.*rejected.*REINS_FROM_TOKEN/);
      expect(await refusal([], { from: "" })).toContain("Check --from");
      expect(await refusal([], { from: `${production.server.url}/graphql` })).toContain("the target itself");
      const REINS_TOKEN = await tokenOf(production, { role: "EDITOR", projects: ["shop"] });
      expect(await refusal([], { env: { REINS_TOKEN } })).toMatch(/The target.*limited to projects/);
    });

  it("is what export and diff point to, as a file holds no prompt", async () => {
    const { stdout: input, stderr } = await staging.command(["export", "--project", "test-1"]);
    expect(stderr).toMatch(/holds 1 project, and no agent.*reins promote/);
    expect((await production.command(["diff", "-"], { input })).stdout).toMatch(
      /would create 1 project.*\nAgents and their prompts weren't compared.*reins promote/,
    );
  });
});
