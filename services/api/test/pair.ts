import { startReins } from "@reins/testkit";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { DatabaseRoute } from "./database-route.ts";
import { Scene } from "./scene.ts";

/**
 * Two servers on one database for all the tests of a file. `far` reaches it by `route`, which is mended after
 * each test, and `near` directly.
 */
export function sharedPair(options = () => ({})) {
  const pair = { near: new Scene(), far: new Scene(), route: null };
  beforeAll(async () => {
    pair.near.reins = await startReins(await options());
    pair.route = await DatabaseRoute.to(pair.near.reins.databaseUrl);
    const url = new URL(pair.route.url);
    url.searchParams.set("application_name", "ignored");
    pair.far.reins = await pair.near.reins.replica({ REINS_DATABASE_URL: url.href });
  });
  afterEach(async () => {
    pair.route.mend();
    await recovery(pair.far);
    await expect
      .poll(() => pair.route.working, { timeout: 30_000 })
      .toEqual(expect.arrayContaining(["reins listener", "reins follower"]));
  });
  afterAll(async () => {
    await pair.near.reins?.stop();
    pair.route?.close();
  });
  return pair;
}

/** Waits until a server reaches its database again. */
export function recovery(scene) {
  return expect.poll(() => scene.revision(), { timeout: 30_000 }).toEqual(expect.any(Number));
}
