import { expect, it, onTestFinished } from "vitest";
import { ownScene } from "../../../test/scene.ts";
import { hookUp, WEBHOOK_SITE } from "../../../test/webhooks.ts";

it("an attempt that gets no answer ends by itself", async () => {
  const scene = await ownScene(WEBHOOK_SITE);
  const hook = await hookUp(scene);
  hook.receiver.answer = "hang";
  const { attempt } = await scene.write("testWebhook", { key: hook.key }, "attempt { status error }");
  expect(attempt).toEqual({ status: null, error: "No answer came within 15 seconds." });
});

it("a replica that was frozen sends nothing that another has got past", async () => {
  const frozen = await ownScene({ ...WEBHOOK_SITE, ownProcess: true });
  const hook = await hookUp(frozen);
  let held;
  hook.receiver.answer = (response) => (held = response);
  await frozen.project();
  await expect.poll(() => hook.receiver.requests).toHaveLength(1);
  await frozen.reins.replica();

  const { pid } = frozen.reins;
  process.kill(pid, "SIGSTOP");
  onTestFinished(() => void process.kill(pid, "SIGCONT"));
  hook.receiver.answer = 200;
  await expect.poll(hook.accepted, { timeout: 40_000 }).toHaveLength(3);
  held.end();
  process.kill(pid, "SIGCONT");
  const { revision } = await frozen.write("saveProject", { key: "later" });
  await hook.caughtUp();
  expect(hook.accepted().slice(4)).toEqual([revision]);
});
