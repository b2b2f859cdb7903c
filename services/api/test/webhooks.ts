import { randomUUID } from "node:crypto";
import { startReceiver } from "@reins/testkit";
import { expect, onTestFinished } from "vitest";

export const WEBHOOK_SITE = {
  env: {
    REINS_SECRET_KEY: "a key for this test",
    REINS_WEBHOOK_ALLOW: "127.0.0.1",
    REINS_PUBLIC_URL: "https://example.com/reins",
  },
};

/** A webhook with a receiver of its own. Both last for one test. */
export async function hookUp(scene, input) {
  const receiver = await startReceiver();
  const key = `hook-${randomUUID()}`;
  const { secret } = await scene.write("saveWebhook", { key, url: receiver.url, ...input }, "secret");
  onTestFinished(async () => {
    // Its port may go to another test's server.
    await scene.write("deleteWebhook", { key });
    await receiver.stop();
  });

  const read = async (fields, from = scene) =>
    (await from.query(`{ webhooks { key ${fields} } }`)).webhooks.find((it) => it.key === key);
  return {
    key,
    secret,
    receiver,
    read,
    save: (more) => scene.write("saveWebhook", { key, ...more }, "secret"),
    /** The revisions that the receiver has accepted, in the order of their arrival. */
    accepted: () =>
      receiver.requests.filter(({ status }) => status === 200).map(({ json }) => json.data.revision),
    until: (fields, expected) => expect.poll(() => read(fields), { timeout: 30_000 }).toMatchObject(expected),
    /** Waits until it has been sent all that there is. */
    async caughtUp() {
      const newest = await scene.revision();
      await expect
        .poll(async () => (await read("deliveredUpTo")).deliveredUpTo, { timeout: 30_000 })
        .toBeGreaterThanOrEqual(newest);
    },
  };
}
