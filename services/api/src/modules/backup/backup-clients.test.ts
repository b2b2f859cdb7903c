import { expect, it } from "vitest";
import { startNetwork } from "../../../../../packages/client/test/network.ts";
import { connectTo } from "../../../../../packages/client/test/scene.ts";
import { backUp, emptySite, restore } from "../../../test/backups.ts";
import { recovery } from "../../../test/pair.ts";
import { endsWith, ownScene } from "../../../test/scene.ts";

const project = "shop";
const UNKNOWN = endsWith("UNKNOWN_REVISION");
const PATIENTLY = { timeout: 45_000 };

/** Servers on PostgreSQL keep running. */
async function whileFree(scene, work) {
  const { reins } = scene;
  if (!reins.databaseUrl) await reins.kill();
  const result = await work();
  if (!reins.databaseUrl) await reins.restart();
  await recovery(scene);
  return result;
}

const setModel = async (scene, model) =>
  (await scene.write("setProjectOverride", { project, model })).revision;
const changesAfter = (scene, after) =>
  scene.subscribe(`subscription { changes(after: ${after}, kinds: [OVERRIDE]) { revision } }`);

it("clients that were ahead of a backup start afresh, though more has been written since than was lost", async () => {
  const scene = await ownScene();
  await scene.project(project);
  const kept = await setModel(scene, "kept");
  const { file } = await whileFree(scene, () => backUp(scene));

  const { scene: holder } = await scene.token({ role: "VIEWER" });
  const lost = await setModel(scene, "lost");
  expect(await holder.config({ project, atLeast: lost })).toEqual({ model: "lost" });
  const network = await startNetwork(scene.reins.url);
  const [{ client: present }, { client: absent }] = [{}, { url: network.url }].map((options) =>
    connectTo(scene.reins, options),
  );
  for (const client of [present, absent])
    expect(await client.config({ project })).toMatchObject({ model: "lost" });
  network.cut();

  await whileFree(scene, () => restore(scene, file, "--replace"));
  await expect
    .poll(() => present.config({ project }), PATIENTLY)
    .toMatchObject({ model: "kept", stale: false });
  await expect(holder.config({ project })).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
  expect(await scene.config({ project, asOf: await scene.revision() })).toEqual({ model: "kept" });

  const written = [];
  for (const model of ["one", "two", "three", "four"]) written.push(await setModel(scene, model));
  network.down = false;
  for (const client of [present, absent])
    await expect
      .poll(() => client.config({ project }), PATIENTLY)
      .toMatchObject({ model: "four", stale: false });

  await expect(changesAfter(scene, lost).next()).rejects.toMatchObject(UNKNOWN);
  for (const asked of [{ atLeast: lost }, { asOf: lost }])
    expect(await scene.configError({ project, ...asked })).toMatchObject({ code: "UNKNOWN_REVISION" });
  const document = await scene.exported({ project });
  const writes = { applyConfig: { document, expectedRevision: lost }, revert: { revision: lost } };
  for (const [name, input] of Object.entries(writes))
    expect(await scene.refusal(name, input)).toMatchObject({ code: "UNKNOWN_REVISION" });

  // Whoever wasn't ahead has lost nothing, and goes on.
  expect(await scene.config({ project, atLeast: kept })).toEqual({ model: "four" });
  const resumed = changesAfter(scene, kept - 1);
  for (const revision of [kept, ...written]) expect(await resumed.next()).toEqual({ revision });

  // A new database knows nothing of the numbers that the first restore went on to.
  const again = await emptySite();
  await restore(again, file);
  await again.reins.restart();
  for (const model of ["five", "six"]) await setModel(again, model);
  await expect(changesAfter(again, written[0]).next()).rejects.toMatchObject(UNKNOWN);
}, 180_000);

it("subscribers start afresh when another site's backup has the numbers that they know", async () => {
  const [scene, other] = await Promise.all([ownScene(), ownScene()]);
  for (const site of [scene, other]) await site.project(project);
  const known = await setModel(scene, "ours");
  expect(await setModel(other, "theirs")).toBe(known);
  await other.reins.kill();
  const { file } = await backUp(other);

  await whileFree(scene, () => restore(scene, file, "--replace"));
  await expect.poll(() => scene.config({ project }), PATIENTLY).toEqual({ model: "theirs" });
  const later = await setModel(scene, "later");
  await expect(changesAfter(scene, known).next()).rejects.toMatchObject(UNKNOWN);
  const whole = changesAfter(scene, 0);
  for (const revision of [known, later]) expect(await whole.next()).toEqual({ revision });
}, 180_000);
