import pg from "pg";
import { expect, it, onTestFinished } from "vitest";
import { ownScene } from "../../test/scene.ts";

it("a dry run and its impact answer while a write holds the lock", async () => {
  const scene = await ownScene();
  const project = await scene.project();
  const writer = new pg.Client(scene.reins.databaseUrl);
  await writer.connect();
  onTestFinished(() => writer.end());
  await writer.query("begin; select from reins.revision_counter for update");

  const { impact } = await scene.write(
    "setProjectOverride",
    { project, model: "opus", dryRun: true },
    "impact { changed }",
  );
  expect(impact).toEqual({ changed: 3 });
});
