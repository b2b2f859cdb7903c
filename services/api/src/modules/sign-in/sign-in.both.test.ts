import { expect, it } from "vitest";
import { endsWith } from "../../../test/scene.ts";
import { sceneWithProvider, SignIn } from "../../../test/signing-in.ts";

const scene = sceneWithProvider();
const signIn = (account) => new SignIn(scene.reins, account).finish();
const viewerOf = async (it) =>
  (await it.query("{ viewer { name person role projects hidePrompts expiresAt actor { id kind } } }")).viewer;
const works = async (it) => !(await scene.reins.request("{ revision }", {}, it.options)).errors;

it("gives a person their highest role for eight hours, and the history names them", async () => {
  const before = Date.now();
  const ada = await signIn("ada");
  const { actor, expiresAt, ...viewer } = await viewerOf(ada);
  expect(viewer).toEqual({
    ...{ name: "Ada Lovelace", person: "ada@example.com" },
    ...{ role: "EDITOR", projects: null, hidePrompts: false },
  });
  const began = Date.parse(expiresAt) - 8 * 3_600_000;
  expect(before <= began && began <= Date.now()).toBe(true);

  await ada.write("setGlobalOverride", { model: "opus" });
  const { history } = await scene.query(
    "{ history(first: 2, kinds: [OVERRIDE, TOKEN]) { nodes { actor actorId actorKind note } } }",
  );
  const author = { actor: "Ada Lovelace", actorId: actor.id, actorKind: "SIGNED_IN" };
  expect(history.nodes).toEqual([
    { ...author, note: null },
    { ...author, note: "Signed in." },
  ]);
});

it("knows a person by their account, whatever they or others are called", async () => {
  const { accounts } = scene.provider;
  accounts.first = accounts.namesake = { ...accounts.ada };
  const idOf = async (it) => (await viewerOf(it)).actor.id;
  const id = await idOf(await signIn("first"));
  accounts.first = { name: "Ada King", groups: "platform" };
  const renamed = await signIn("first");

  expect(await idOf(renamed)).toBe(id);
  expect(await idOf(await signIn("namesake"))).not.toBe(id);
  expect(await idOf(await renamed.as({ role: "EDITOR", person: "first" }))).not.toBe(id);
});

it("ends a person's open subscriptions when an ADMIN revokes their sign-in", async () => {
  const ada = await signIn("ada");
  const watch = ada.watchConfig({});
  await watch.next();
  const { tokens } = await scene.query(`{ tokens(search: "ada@example.com", first: 1) { nodes { id } } }`);
  await scene.write("revokeToken", tokens.nodes[0]);
  await expect(watch.next()).rejects.toMatchObject({ code: 4403 });
  await expect(ada.revision()).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
});

it("signs a VIEWER out of one sign-in or of all, and nobody else", async () => {
  scene.provider.accounts.reader = { groups: ["staff"] };
  const all = [await signIn("reader"), await signIn("reader"), await signIn("reader"), await signIn("ada")];
  expect(await all[0].write("signOut", {}, "revoked")).toMatchObject({ revoked: 1 });
  expect(await Promise.all(all.map(works))).toEqual([false, true, true, true]);
  expect(await all[1].write("signOut", { everywhere: true }, "revoked")).toMatchObject({ revoked: 2 });
  expect(await Promise.all(all.map(works))).toEqual([false, false, false, true]);
});

it("doesn't let signing out revoke a token that may be shared", async () => {
  for (const holder of [scene, await scene.as({ role: "EDITOR", person: "ada@example.com" })]) {
    expect(await holder.write("signOut", { everywhere: true }, "revoked")).toMatchObject({ revoked: 0 });
    expect(await works(holder)).toBe(true);
  }
});

it("makes one short line of whatever a person is called", async () => {
  const name = ` <b>Eve</b>\0\n\u202e\ud83d${"🐎".repeat(5000)}`;
  scene.provider.accounts.eve = { name, preferred_username: "\n", groups: ["staff"] };
  expect(await viewerOf(await signIn("eve"))).toMatchObject({
    name: `<b>Eve</b> \ufffd${"🐎".repeat(188)}`,
    person: "eve",
  });
});
