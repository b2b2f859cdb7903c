import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { describe, expect, it } from "vitest";
import { openSocket } from "../../../test/raw-socket.ts";
import { endsWith, metricsOf, ownScene, sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const TOKEN = "id name role projects hidePrompts createdAt expiresAt revokedAt";

describe("a token", () => {
  it("says who holds it, and signs their commits", async () => {
    const project = await scene.project();
    const rights = { name: "Portal: 42", role: "EDITOR", projects: [project], hidePrompts: true };
    const { secret, token } = await scene.write(
      "createToken",
      { ...rights, expiresInSeconds: 3600 },
      `secret token { ${TOKEN} }`,
    );
    expect(token).toMatchObject({ ...rights, revokedAt: null });
    expect((new Date(token.expiresAt) - new Date(token.createdAt)) / 60_000).toBeCloseTo(60, 0);
    expect((await scene.query(`{ tokens(first: 1) { nodes { ${TOKEN} } } }`)).tokens.nodes).toEqual([token]);

    const as = (query) => scene.reins.query(query, {}, { token: secret });
    expect(await as("{ viewer { name role projects hidePrompts expiresAt } }")).toEqual({
      viewer: { ...rights, expiresAt: token.expiresAt },
    });
    const commits = scene.subscribe(`subscription { changes(after: ${await scene.revision()}) { actor } }`);
    await as(`mutation { saveList(input: { project: "${project}", key: "new" }) { revision } }`);
    expect(await commits.next()).toEqual({ actor: "Portal: 42" });
  });

  it("is found by its name, person, role, project and state", async () => {
    const project = await scene.project();
    const make = async (input) =>
      (await scene.write("createToken", { role: "VIEWER", ...input }, "token { id }")).token;
    await make({ name: "Findable Zoë", person: "f-1", projects: [project], expiresInSeconds: 3600 });
    await make({ name: "Findable worker", role: "RUNNER" });
    await scene.write("revokeToken", await make({ name: "Findable old", person: "f-12" }));
    const found = async (args) => {
      const { tokens } = await scene.query(`{ tokens(${args}) { totalCount nodes { name } } }`);
      expect(tokens.totalCount).toBe(tokens.nodes.length);
      return tokens.nodes.map(({ name }) => name.replace("Findable ", ""));
    };

    expect(await found(`search: "findable zoe"`)).toEqual(["Zoë"]);
    expect(await found(`search: "F-1"`)).toEqual(["old", "Zoë"]);
    expect(await found(`person: "f-1"`)).toEqual(["Zoë"]);
    expect(await found(`project: "${project}"`)).toEqual(["Zoë"]);
    expect(await found(`search: "findable", role: RUNNER`)).toEqual(["worker"]);
    expect(await found(`search: "findable", state: ACTIVE`)).toEqual(["worker", "Zoë"]);
    expect(await found(`search: "findable", state: REVOKED`)).toEqual(["old"]);
    expect(await found(`search: "findable", state: EXPIRED`)).toEqual([]);
  });

  it("is one actor with the other tokens that its maker made for the same person", async () => {
    const actorOf = async (maker, input) => {
      const holder = await maker.as({ name: "admin", role: "ADMIN", ...input });
      return (await holder.query("{ viewer { person actor { id name } } }")).viewer;
    };
    const first = await actorOf(scene, { person: "4711" });
    expect(first).toEqual({ person: "4711", actor: { id: expect.any(String), name: "admin" } });
    const renamed = await actorOf(scene, { person: "4711", name: "Renamed", role: "VIEWER" });
    expect(renamed.actor).toEqual({ id: first.actor.id, name: "Renamed" });

    const others = [
      await actorOf(scene, { person: "4712" }),
      await actorOf(await scene.as({ role: "ADMIN" }), { person: "4711" }),
      await actorOf(scene, {}),
      await actorOf(scene, {}),
      (await scene.query("{ viewer { actor { id } } }")).viewer,
    ];
    expect(new Set([first, ...others].map(({ actor }) => actor.id)).size).toBe(6);
  });

  it.each([
    [{ name: " " }, "BAD_USER_INPUT", "/name"],
    [{ person: "" }, "BAD_USER_INPUT", "/person"],
    [{ projects: [] }, "BAD_USER_INPUT", "/projects"],
    [{ projects: ["nowhere"] }, "NOT_FOUND", "/projects/0"],
    [{ role: "ADMIN", projects: ["nowhere"] }, "BAD_USER_INPUT", "/projects"],
    [{ role: "ADMIN", hidePrompts: true }, "BAD_USER_INPUT", "/hidePrompts"],
    [{ expiresInSeconds: 0 }, "BAD_USER_INPUT", "/expiresInSeconds"],
  ])("isn't made from %j", async (input, code, path) => {
    const refusal = await scene.refusal("createToken", { name: "someone", role: "VIEWER", ...input });
    expect(refusal).toMatchObject({ code, path });
  });

  it("stops working when it is revoked, and its subscriptions end", async () => {
    const { id, scene: holder } = await scene.token({ role: "VIEWER" });
    const watching = holder.watchConfig({});
    await watching.next();
    await holder.config({});

    const { token } = await scene.write("revokeToken", { id }, "token { revokedAt }");
    await expect(holder.config({})).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
    await expect(watching.next()).rejects.toMatchObject({ code: 4403 });
    expect((await scene.write("revokeToken", { id }, "token { revokedAt }")).token).toEqual(token);
  });

  it("writes nothing more on a socket that ignores being closed", async () => {
    const project = await scene.project();
    const { id, secret } = await scene.token({ role: "EDITOR" });
    const { socket, send } = await openSocket(scene.reins, secret);
    socket.pause();
    await scene.write("revokeToken", { id });
    await scene.config({});
    send("1", `mutation { saveList(input: { project: "${project}", key: "late" }) { revision } }`);
    socket.resume();
    expect((await once(socket, "close"))[0]).toBe(4403);
    await scene.write("saveList", { project, key: "late", expectedRevision: 0 });
  });

  it("gets no cached answer to a request whose body comes after it was revoked", async () => {
    const [{ id, secret }, other] = [
      await scene.token({ role: "VIEWER" }),
      await scene.as({ role: "VIEWER" }),
    ];
    const query = "{ effectiveConfig { model } }";
    const headers = { authorization: `Bearer ${secret}`, "content-type": "application/json" };
    const request = httpRequest(`${scene.reins.url}/graphql`, { method: "POST", headers, agent: false });
    const held = async () => (await metricsOf(scene)).reins_budget_held_bytes;
    const before = await held();
    request.flushHeaders();
    await expect.poll(held).toBeGreaterThan(before);
    await scene.write("revokeToken", { id });
    for (let count = 0; count < 3; count++) await other.query(query);
    const [response] = await once(request.end(JSON.stringify({ query })), "response");
    expect(response.resume().statusCode).toBe(401);
  });

  it("stops working when it expires, and is then swept", async () => {
    const { id, scene: holder } = await scene.token({ role: "VIEWER", expiresInSeconds: 3 });
    const watching = holder.watchConfig({});
    await watching.next();
    await expect(watching.next()).rejects.toMatchObject({ code: 4403 });
    await expect(holder.config({})).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
    await expect
      .poll(() => scene.query(`{ node(id: "${id}") { id } }`), { timeout: 30_000 })
      .toEqual({ node: null });
  });

  it("has its text in no table, log line, event or error, and outlives a restart", async () => {
    const own = await ownScene();
    const events = own.subscribe(
      "subscription { changes(kinds: [TOKEN], after: 0) { changes { nodes { action differences { path after } } } } }",
    );
    const { secret, scene: holder } = await own.token({ name: "findable", role: "VIEWER" });
    const seen = [await events.next(), await own.refusal("revokeToken", { id: secret })];
    await own.reins.request("{ nonsense }", {}, { token: `${secret}x` });

    const dump = JSON.stringify([
      seen,
      await own.reins.sql("select schema_to_xml('reins', true, false, '')::text"),
    ]);
    expect(dump).toContain("findable");
    for (const text of [secret.slice("reins_".length), own.reins.token]) {
      expect(dump + own.reins.output()).not.toContain(text);
    }
    await own.reins.restart();
    expect(await holder.query("{ viewer { name } }")).toEqual({ viewer: { name: "findable" } });
  });
});
