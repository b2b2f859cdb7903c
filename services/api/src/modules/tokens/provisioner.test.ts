import { randomUUID } from "node:crypto";
import { describe, expect, it } from "vitest";
import { agentFile, endsWith, sharedScene } from "../../../test/scene.ts";
import { schema } from "../index.ts";

const scene = sharedScene({ agents: { "coder.md": agentFile("coder", "You code.") } });

/** A PROVISIONER, with one project that it has made. */
async function portal(rights) {
  const token = await scene.token({ name: "portal", role: "PROVISIONER", ...rights });
  const project = `shop-${randomUUID()}`;
  await token.scene.write("saveProject", { key: project });
  return { ...token, project };
}

const editorOf = ({ scene: maker, project }, more) =>
  maker.token({ role: "EDITOR", projects: [project], ...more });
const viewerOf = async (token, fields) => (await token.scene.query(`{ viewer { ${fields} } }`)).viewer;
const keysOf = async (token) =>
  (await token.scene.query("{ projects { nodes { key } } }")).projects.nodes.map(({ key }) => key);
const works = async ({ secret }) =>
  !(await scene.reins.request("{ viewer { name } }", {}, { token: secret })).errors;

describe("a PROVISIONER", () => {
  it("has the projects that it made or was given, and no others", async () => {
    const [given, foreign] = [await scene.project("a-given"), await scene.project()];
    const [ours, theirs] = [await portal({ projects: [given] }), await portal()];
    expect(await keysOf(ours)).toEqual([given, ours.project]);
    expect(await viewerOf(theirs, "projects")).toEqual({ projects: [] });
    await ours.scene.write("saveProject", { key: given, name: "Renamed" });

    for (const key of [foreign, theirs.project]) {
      const { id } = (await scene.query(`{ project(key: "${key}") { id } }`)).project;
      expect(await ours.scene.query(`{ project(key: "${key}") { key } node(id: "${id}") { id } }`)).toEqual({
        project: null,
        node: null,
      });
      expect(await ours.scene.refusal("saveProject", { key, expectedRevision: 1 })).toMatchObject({
        code: "KEY_TAKEN",
      });
      expect(await ours.scene.write("deleteProject", { key, force: true }, "deleted")).toMatchObject({
        deleted: false,
      });
      const input = { name: "Ann", role: "VIEWER", projects: [ours.project, key] };
      expect(await ours.scene.refusal("createToken", input)).toMatchObject({ code: "NOT_FOUND" });
    }
  });

  it("doesn't get a project that is made anew under the key of one of its own", async () => {
    const ours = await portal();
    await ours.scene.write("deleteProject", { key: ours.project });
    await scene.project(ours.project);
    expect(await keysOf(ours)).toEqual([]);
  });

  it("reads nothing of its project but the key and the name, and no blueprint by its id", async () => {
    const { secret, project, scene: as } = await portal();
    const closed = Object.values(schema.getType("Project").getFields()).filter(
      ({ name }) => !["id", "key", "name", "revision"].includes(name),
    );
    expect(closed.length).toBeGreaterThan(5);
    for (const { name, args, type } of closed) {
      const required = args.filter((arg) => String(arg.type).endsWith("!")).map((arg) => `${arg.name}: "x"`);
      const field = `${name}${required.length > 0 ? `(${required.join()})` : ""}`;
      const query = `{ project(key: "${project}") { ${field} ${String(type).includes("String") ? "" : "{ __typename }"} } }`;
      expect(await scene.reins.request(query, {}, { token: secret }), name).toMatchObject(
        endsWith("FORBIDDEN"),
      );
    }
    const { id } = await scene.blueprint("coder", "id");
    expect(await as.query(`{ node(id: "${id}") { id } }`)).toEqual({ node: null });
    const impact = `mutation { deleteProject(input: { key: "${project}", dryRun: true }) { impact { changed } } }`;
    expect(await scene.reins.request(impact, {}, { token: secret })).toMatchObject(endsWith("FORBIDDEN"));
  });

  it("deletes a project with all that it holds, unless that would shed a restriction", async () => {
    const { project, scene: as } = await portal();
    await scene.write("setTaskOverride", { project, task: "t1", model: "opus" });
    await scene.write("startRun", { project, task: "t1" });
    const deletion = { key: project, force: true };
    for (const [name, restriction, lifted] of [
      ["setProjectOverride", { allowedModels: ["haiku"] }, { allowedModels: null }],
      ["setProjectOverride", { locks: ["/enabled"] }, { locks: [] }],
      [
        "saveProfile",
        { blueprint: "coder", model: "opus", locks: ["/model"] },
        { blueprint: "coder", locks: [] },
      ],
    ]) {
      await scene.write(name, { project, ...restriction });
      expect(await as.refusal("deleteProject", deletion)).toMatchObject({ code: "FORBIDDEN" });
      await scene.write(name, { project, ...lifted });
    }
    expect(await as.refusal("saveProject", { key: project, quotaMb: 9000 })).toMatchObject({
      code: "FORBIDDEN",
    });
    await scene.write("saveProject", { key: project, quotaMb: 0 });
    expect(await as.refusal("deleteProject", deletion)).toMatchObject({ code: "FORBIDDEN" });
    await scene.write("saveProject", { key: project, quotaMb: 9000 });
    expect(await as.write("deleteProject", deletion, "deleted")).toMatchObject({ deleted: true });
  });

  it("makes no token that can do more than a customer", async () => {
    const { project, scene: as } = await portal();
    for (const rights of [
      { role: "ADMIN" },
      { role: "DEPLOYER" },
      { role: "EDITOR" },
      { role: "VIEWER", projects: null },
      { role: "RUNNER", projects: [project] },
      { role: "PROVISIONER", projects: [project] },
    ]) {
      expect(await as.refusal("createToken", { name: "x", ...rights })).toMatchObject({ code: "FORBIDDEN" });
    }
  });

  it("gives its tokens its own hidePrompts, and no longer a life", async () => {
    const ours = await portal({ expiresInSeconds: 600 });
    const bounds = await viewerOf(ours, "hidePrompts expiresAt");
    expect(bounds.hidePrompts).toBe(true);
    const input = { name: "Ann", role: "EDITOR", projects: [ours.project] };
    const make = (more) =>
      ours.scene.write("createToken", { ...input, ...more }, "token { hidePrompts expiresAt }");
    expect(await make()).toMatchObject({ token: bounds, warnings: [] });
    expect(await make({ hidePrompts: false, expiresInSeconds: 9000 })).toMatchObject({
      token: bounds,
      warnings: [{ path: "/hidePrompts" }, { path: "/expiresInSeconds" }],
    });
    expect((await make({ expiresInSeconds: 60 })).token.expiresAt < bounds.expiresAt).toBe(true);

    const open = await portal({ hidePrompts: false });
    expect(await viewerOf(await editorOf(open, { hidePrompts: false }), "hidePrompts")).toEqual({
      hidePrompts: false,
    });
  });

  it("sees, revokes and replaces only the tokens that it made", async () => {
    const [ours, theirs] = [await portal(), await portal()];
    const own = await editorOf(ours);
    const others = [ours, await editorOf(theirs), await editorOf({ scene, project: ours.project })];
    expect((await ours.scene.query("{ tokens { totalCount nodes { id } } }")).tokens).toEqual({
      totalCount: 1,
      nodes: [{ id: own.id }],
    });
    for (const { id } of others) {
      expect(await ours.scene.refusal("revokeToken", { id })).toMatchObject({ code: "NOT_FOUND" });
      const replacement = { name: "x", role: "EDITOR", projects: [ours.project], replaces: id };
      expect(await ours.scene.refusal("createToken", replacement)).toMatchObject({ code: "NOT_FOUND" });
      expect(await ours.scene.query(`{ node(id: "${id}") { id } }`)).toEqual({ node: null });
    }
    await ours.scene.write("revokeToken", { id: own.id });
    expect(await works(own)).toBe(false);
  });

  it("takes its tokens and their subscriptions along when it is revoked", async () => {
    const [ours, theirs] = [await portal(), await portal()];
    const [editor, other] = [await editorOf(ours), await editorOf(theirs)];
    const watching = editor.scene.watchConfig({ project: ours.project });
    await watching.next();
    await scene.write("revokeToken", { id: ours.id });
    await expect(watching.next()).rejects.toMatchObject({ code: 4403 });
    expect([await works(editor), await works(other)]).toEqual([false, true]);
  });

  it("is at its limit with as many tokens as one commit can revoke", async () => {
    const ours = await portal();
    const input = { name: "filler", role: "VIEWER", projects: [ours.project] };
    await ours.scene.write("createToken", input);
    await scene.reins.sql(`
      insert into reins.tokens (id, revision, lineage_id, provisioner_id, actor_id, name, role, hide_prompts, create_revision)
      select n, 1, n, provisioner_id, n, name, role, true, -n from reins.tokens, generate_series(1, 49999) n where name = 'filler'`);
    expect(await ours.scene.refusal("createToken", input)).toMatchObject({ code: "LIMIT_EXCEEDED" });
    await scene.reins.sql("delete from reins.tokens where create_revision < 0");
  });
});

describe("a token that replaces another", () => {
  const replace = (old, more) => scene.token({ role: "PROVISIONER", replaces: old.id, ...more });
  const annOf = async (maker) => viewerOf(await editorOf(maker, { person: "ann" }), "actor { id }");

  it("keeps a PROVISIONER's projects, tokens and people, and ends the old one", async () => {
    const old = await portal({ projects: [await scene.project("b-given")] });
    const [editor, ann] = [await editorOf(old), await annOf(old)];
    const next = { ...(await replace(old)), project: old.project };
    await scene.write("revokeToken", { id: old.id });

    expect([await works(old), await works(editor)]).toEqual([false, true]);
    expect(await keysOf(next)).toEqual(["b-given", old.project]);
    expect(await annOf(next)).toEqual(ann);
    expect(await annOf(await portal())).not.toEqual(ann);
    await scene.write("revokeToken", { id: next.id });
    expect(await works(editor)).toBe(false);
  });

  it("can leave the old one working for the length of a deploy", async () => {
    const old = await portal();
    const next = await replace(old, { keepReplaced: true });
    const editor = await editorOf(old);
    expect((await scene.write("revokeToken", { id: old.id })).warnings).toMatchObject([
      { code: "TOKENS_KEPT" },
    ]);
    expect([await works(old), await works(next), await works(editor)]).toEqual([false, true, true]);
  });

  it("takes over the projects of one that was revoked, or has expired", async () => {
    const [revoked, expired] = [await portal(), await portal()];
    await scene.write("revokeToken", { id: revoked.id });
    const short = await replace(expired, { expiresInSeconds: 1 });
    const swept = await scene.token({ role: "VIEWER", expiresInSeconds: 1 });
    await expect
      .poll(() => scene.query(`{ node(id: "${swept.id}") { id } }`), { timeout: 30_000 })
      .toEqual({ node: null });
    expect(await keysOf(await replace(revoked))).toEqual([revoked.project]);
    expect(await keysOf(await replace(short))).toEqual([expired.project]);
  });

  it("says how many of a PROVISIONER's tokens go beyond its new bounds", async () => {
    const given = await scene.project();
    const old = await portal({ projects: [given], hidePrompts: false });
    for (const more of [{}, { hidePrompts: false }, { projects: [given] }, { expiresInSeconds: null }])
      await editorOf(old, { expiresInSeconds: 600, ...more });
    const narrower = { projects: [], hidePrompts: true, expiresInSeconds: 3600 };
    const { warnings } = await scene.write("createToken", {
      name: "x",
      role: "PROVISIONER",
      replaces: old.id,
      ...narrower,
    });
    expect(warnings).toMatchObject([{ code: "TOKENS_KEPT", message: expect.stringContaining("3 tokens") }]);
  });

  it("doesn't open a project that has been made anew under the old one's key", async () => {
    const ours = await portal();
    const input = { name: "Ann", role: "EDITOR", replaces: (await editorOf(ours)).id };
    await ours.scene.write("deleteProject", { key: ours.project });
    await ours.scene.write("saveProject", { key: ours.project });
    expect(await ours.scene.refusal("createToken", input)).toMatchObject({
      code: "NOT_FOUND",
      path: "/replaces",
    });
  });

  it("is no wider than the old one unless asked, and the same actor", async () => {
    const project = await scene.project();
    const old = await scene.token({ role: "RUNNER", person: "ann", projects: [project], hidePrompts: true });
    const fields = "person projects hidePrompts actor { id }";
    const rights = await viewerOf(old, fields);
    expect(await viewerOf(await replace(old, { role: "RUNNER" }), fields)).toEqual(rights);
    for (const [input, path] of [
      [{ role: "EDITOR" }, "/role"],
      [{ person: "bob" }, "/person"],
      [{ replaces: null, keepReplaced: true }, "/keepReplaced"],
    ]) {
      const refusal = await scene.refusal("createToken", {
        name: "x",
        role: "RUNNER",
        replaces: old.id,
        ...input,
      });
      expect(refusal).toMatchObject({ code: "BAD_USER_INPUT", path });
    }
  });
});
