import { isLong } from "@reins/testkit";
import { expect, it } from "vitest";
import { times } from "../../../test/scene.ts";
import { outcomeOf, sceneWithProvider, SignIn } from "../../../test/signing-in.ts";

const scene = sceneWithProvider();
const age = (interval) =>
  scene.reins.sql(`update reins.sign_ins set created_at = now() - interval '${interval}'`);

it("begins on one replica, comes back to another, and gives one token however many ask for it", async () => {
  const other = await scene.reins.replica();
  const signIn = new SignIn(scene.reins);
  const { code } = outcomeOf(await signIn.callback(await signIn.answer(), other));
  const answers = await times(10, (index) => signIn.redeem(code, { reins: index % 2 ? other : scene.reins }));
  const tokens = answers.flatMap(({ token }) => token ?? []);
  expect(tokens).toHaveLength(1);
  for (const reins of [scene.reins, other])
    expect(await reins.query("{ viewer { role } }", {}, { token: tokens[0] })).toEqual({
      viewer: { role: "EDITOR" },
    });
});

it("stores no code, and refuses one that is over a minute old", async () => {
  const signIn = new SignIn(scene.reins);
  const { code } = await signIn.outcome();
  const rows = JSON.stringify(await scene.reins.sql("select * from reins.sign_ins"));
  expect([rows.includes(signIn.challenge), rows.includes(code)]).toEqual([true, false]);
  await age("61 seconds");
  expect(await signIn.redeem(code)).toMatchObject({ error: "UNAUTHENTICATED" });
});

// Sweeps are five seconds apart.
if (isLong) {
  it("sweeps the rows of old sign-ins, and keeps those that could still be replayed", async () => {
    await new SignIn(scene.reins).outcome();
    await age("1 hour");
    const { challenge } = await new SignIn(scene.reins).outcome();
    await expect
      .poll(() => scene.reins.sql("select challenge from reins.sign_ins"), { timeout: 30_000 })
      .toEqual([{ challenge }]);
  });
}
