import { randomUUID } from "node:crypto";
import { isLong } from "@reins/testkit";
import { expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();
const FIELDS = "created deleted impact { changedTasks targets(first: 500) { taskKey differences { path } } }";

/** As large as a board may be, with UUIDs for keys. */
function largestBoard(project, titleLength) {
  const lists = Array.from({ length: 1000 }, (_, index) => ({ key: randomUUID(), name: `List ${index}` }));
  const tasks = Array.from({ length: 10_000 }, (_, index) => ({
    key: randomUUID(),
    list: lists[index % lists.length].key,
    title: `Refund order ${index}`.padEnd(titleLength, ", which Ms Müller’s shop sent back"),
  }));
  return { project, lists, tasks, prune: true };
}

it("the largest board fits the limits of a customer's token, with prune and impact", async () => {
  const project = await scene.project();
  const editor = await scene.as({ role: "EDITOR", projects: [project] });
  expect(await editor.write("syncBoard", largestBoard(project, 100), FIELDS)).toMatchObject({
    created: 11_000,
    deleted: 2,
    impact: { changedTasks: 10_001 },
  });
}, 120_000);

if (isLong)
  it("so does one with long titles that replaces another, whose overrides are too many to name", async () => {
    const project = await scene.project();
    const editor = await scene.as({ role: "EDITOR", projects: [project] });
    const first = largestBoard(project, 255);
    await editor.write("syncBoard", first);
    const tasks = first.tasks
      .slice(0, 1200)
      .map(({ key, ...task }) => [key, { ...task, override: { model: "opus" } }]);
    const document = { format: 1, projects: { [project]: { tasks: Object.fromEntries(tasks) } } };
    await scene.write("applyConfig", { document });

    const { warnings, ...rest } = await editor.write("syncBoard", largestBoard(project, 255), FIELDS);
    expect(rest).toMatchObject({ created: 11_000, deleted: 11_000, impact: { changedTasks: 20_000 } });
    expect([warnings.length, warnings.at(-1).message]).toEqual([1001, "This leaves out 200 more warnings."]);
  }, 300_000);
