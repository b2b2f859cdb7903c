import { expect, it } from "vitest";
import { backUp, restore } from "../../../test/backups.ts";
import { ownScene, Scene } from "../../../test/scene.ts";
import { hookUp, WEBHOOK_SITE } from "../../../test/webhooks.ts";

const PATIENT = { timeout: 40_000 };

const withoutRepeats = (revisions) =>
  revisions.filter((revision, index) => revision !== revisions[index - 1]);

it(
  "with two replicas killed in turn, a receiver that fails, hangs and comes back gets every commit in order, and holds up no other",
  { timeout: 180_000 },
  async () => {
    const first = await ownScene({ ...WEBHOOK_SITE, ownProcess: true });
    const second = new Scene(await first.reins.replica());
    const project = await first.project();
    const [flaky, steady] = [await hookUp(first), await hookUp(first)];
    const written = [];
    /** The steady receiver gets these while the flaky one is still stuck. */
    async function write(on) {
      for (let count = 0; count < 3; count++)
        written.push((await on.write("saveProject", { key: project, name: `${written.length}` })).revision);
      await expect.poll(() => withoutRepeats(steady.accepted()), PATIENT).toEqual(written);
    }
    async function untilAsked(answer) {
      const count = flaky.receiver.requests.length;
      flaky.receiver.answer = answer;
      await expect.poll(() => flaky.receiver.requests.length, PATIENT).toBeGreaterThan(count);
    }

    await write(second);
    await flaky.caughtUp();
    // Only one replica sends.
    expect([flaky.accepted(), steady.accepted()]).toEqual([written, written]);

    await Promise.all([untilAsked(500), write(first)]);
    await untilAsked("hang");
    await write(second);
    // The request that hangs hasn't ended yet, so the other receiver didn't wait for it.
    const { attempts } = await flaky.read("attempts { status }");
    expect(attempts).not.toContainEqual({ status: null });
    for (const [killed, survivor] of [
      [first, second],
      [second, first],
    ]) {
      await killed.reins.kill("SIGKILL");
      await write(survivor);
      await killed.reins.restart();
    }
    expect(flaky.accepted()).toEqual(written.slice(0, 3));

    flaky.receiver.answer = 200;
    flaky.receiver.hangUp();
    await flaky.caughtUp();
    expect(withoutRepeats(flaky.accepted())).toEqual(written);
    const asked = flaky.receiver.requests.map(({ json }) => json.data.revision);
    expect(withoutRepeats(asked)).toEqual(written);
  },
);

it("a restore switches webhooks off, and each goes on across it when it is switched on", async () => {
  const scene = await ownScene(WEBHOOK_SITE);
  const hook = await hookUp(scene);
  hook.receiver.answer = 500;
  const waiting = await scene.write("saveProject", { key: "before" });
  await hook.until("failingSince", { failingSince: expect.any(String) });
  const { file } = await backUp(scene);
  // As if a request for a commit that the restore removes had ended just behind it.
  const lateSender = `update reins.webhook_deliveries set sent_up_to = 999 where version = '${
    (await scene.reins.sql("select version from reins.webhook_deliveries"))[0].version
  }'`;
  expect(await restore(scene, file, "--replace")).toContain("Switched off 1 webhook");
  await scene.reins.sql(lateSender);
  await hook.until("enabled offReason", { enabled: false, offReason: "It was restored from a backup." });

  const later = await scene.write("saveProject", { key: "after" });
  hook.receiver.answer = 200;
  await hook.save({ enabled: true });
  await hook.caughtUp();
  expect(hook.accepted()).toEqual([waiting.revision, later.revision]);
});
