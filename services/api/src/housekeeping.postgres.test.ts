import { expect, it } from "vitest";
import { ownScene } from "../test/scene.ts";

it("goes on with its other jobs while one keeps failing, and logs that once", async () => {
  const scene = await ownScene();
  await scene.reins.sql("alter table reins.leases rename to elsewhere");
  const { key, version } = await scene.register();
  await scene.write("heartbeat", { blueprint: key, version, ttlSeconds: 1 });

  await expect.poll(() => scene.blueprint(key, "online")).toEqual({ online: false });
  expect(scene.reins.output().match(/Couldn't check leases\./g)).toHaveLength(1);
});
