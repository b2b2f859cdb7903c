import { expect, it } from "vitest";
import { backUp, restore } from "../../../test/backups.ts";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

it.each([
  ["VIEWER", true, undefined, true],
  ["EDITOR", true, undefined, true],
  ["EDITOR", true, false, false],
  ["RUNNER", true, undefined, false],
  ["EDITOR", false, undefined, false],
])(
  "%s, limited: %s, hidePrompts: %s has the host's prompts and notes hidden: %s",
  async (role, isLimited, hidePrompts, isHidden) => {
    const project = await scene.project();
    const caller = await scene.as({ role, hidePrompts, projects: isLimited ? [project] : undefined });
    const after = await scene.revision();
    await scene.write("setProjectOverride", { project, model: "opus", note: "Theirs" });
    const { revision } = await scene.write("setGlobalOverride", { instructions: project, note: "Staff" });
    const document = {
      format: 1,
      global: { override: { instructions: "Both" } },
      projects: { [project]: { name: "Both" } },
    };
    await scene.write("applyConfig", { document, overwrite: true, note: "Mixed" });

    const notes = ["Theirs", ...(isHidden ? [null, null] : ["Staff", "Mixed"])].map((note) => ({ note }));
    const read = await caller.query(
      `{ history(first: 3) { nodes { note } } commit(revision: ${revision}) { note } effectiveConfig { instructions } }`,
    );
    expect(read).toEqual({
      history: { nodes: notes.toReversed() },
      commit: notes[1],
      effectiveConfig: { instructions: isHidden ? null : "Both" },
    });
    const live = caller.subscribe(`subscription { changes(after: ${after}) { note } }`);
    expect([await live.next(), await live.next(), await live.next()]).toEqual(notes);
  },
);

it("a revocation holds over a restore, and other tokens come back", async () => {
  const [revoked, kept] = [await scene.token({ role: "VIEWER" }), await scene.token({ role: "VIEWER" })];
  await scene.reins.kill();
  const { file } = await backUp(scene);
  await scene.reins.restart();
  await scene.write("revokeToken", { id: revoked.id });
  await scene.reins.kill();
  expect(await restore(scene, file, "--replace")).toContain("1 token of the backup had been revoked");
  await scene.reins.restart();

  await expect(revoked.scene.revision()).rejects.toMatchObject({
    errors: [{ extensions: { code: "UNAUTHENTICATED" } }],
  });
  expect(await kept.scene.revision()).toBe(await scene.revision());
  expect(
    (await scene.query(`{ node(id: "${revoked.id}") { ... on Token { revokedAt } } }`)).node.revokedAt,
  ).toMatch(/^20/);
});
