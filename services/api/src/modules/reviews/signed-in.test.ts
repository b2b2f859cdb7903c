import { expect, it } from "vitest";
import { sceneWithProvider, SignIn } from "../../../test/signing-in.ts";

const scene = sceneWithProvider();

it("where people can sign in, only they count toward the global rule, and a token toward a project's", async () => {
  const [project, ada, ci, token] = [
    await scene.project(),
    await new SignIn(scene.reins, "ada").finish(),
    await scene.as({ role: "DEPLOYER" }),
    await scene.as({ role: "EDITOR", person: "ben" }),
  ];
  await scene.setRule();
  await scene.setRule({ project });
  const global = await ci.propose({}, ["setGlobalOverride", { model: "haiku" }]);
  const own = await ci.propose({}, ["setProjectOverride", { project, model: "haiku" }]);
  expect((await token.approve(global)).errors).toMatchObject([
    { message: expect.stringContaining("signed in") },
  ]);
  expect(await ci.proposal(global, "blockers { code }")).toEqual({ blockers: [{ code: "REVIEW_REQUIRED" }] });

  await ada.approve(global);
  await ada.write("signOut", {});
  await token.approve(own);
  for (const proposal of [global, own]) await ci.write("releaseProposal", { proposal });
});
