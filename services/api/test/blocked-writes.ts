import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { readinessOf } from "./readiness.ts";
import { metricsOf, times } from "./scene.ts";

/** Takes a server through a time in which its database can't store writes, and checks what it promises. */
export async function expectToOutlast(scene, { cause, message, begin, end }) {
  const project = await scene.project();
  const { scene: worker } = await scene.token({ role: "RUNNER" });
  await scene.write("setProjectOverride", { project, model: "opus" });
  const pushes = worker.watchConfig({ project });
  await Promise.all([pushes.next(), worker.config({ project })]);
  const metric = `reins_database_writes_blocked{cause="${cause.replaceAll(/\W/g, "_")}"}`;
  const logStart = scene.reins.output().length;

  await begin();
  const refusal = {
    errors: [{ message: expect.stringContaining(message), extensions: { code: "UNAVAILABLE" } }],
  };
  await times(8, (index) =>
    expect(scene.attempt("saveProject", { key: `${project}-${index}` })).rejects.toMatchObject(refusal),
  );
  // Long enough for the server to have tried by itself, and for several rounds of housekeeping.
  await sleep(1500);
  expect([await readinessOf(scene), await readinessOf(scene, "?for=reads")]).toEqual([
    `503 ${cause}`,
    "200 ok",
  ]);
  expect(await metricsOf(scene)).toMatchObject({ [metric]: 1 });
  expect(await worker.config({ project })).toEqual({ model: "opus" });
  const errors = scene.reins
    .output()
    .slice(logStart)
    .match(/^.*"level":50.*$/gm);
  expect(errors).toEqual([expect.stringContaining(`Writes can't be stored (${cause})`)]);

  await end();
  await expect.poll(() => readinessOf(scene), { timeout: 30_000 }).toBe("200 ok");
  expect(await metricsOf(scene)).toMatchObject({ [metric]: 0 });
  expect(await scene.config({ project, task: "t1" })).toEqual({ model: "opus" });
  await scene.write("setProjectOverride", { project, model: "haiku" });
  expect(await pushes.next()).toEqual({ model: "haiku" });
  await times(8, (index) => scene.write("saveProject", { key: `${project}-${index}`, expectedRevision: 0 }));
}
