import { expect, it } from "vitest";
import { ownScene } from "../../test/scene.ts";

const LIMIT = 100_000;
const overLimit = (words) => ({ code: "LIMIT_EXCEEDED", message: expect.stringContaining(words) });

it("one commit takes 100,000 records and no more, and so does its revert", { timeout: 300_000 }, async () => {
  const scene = await ownScene({ env: { NODE_OPTIONS: "--max-old-space-size=512" } });
  const project = await scene.project();
  await scene.reins.sql(`
    insert into reins.tasks (id, revision, project_id, key, list_key, title)
    select id || chr(31) || 't' || n, revision, id, 't' || n, 'inbox', 'Task number ' || n
    from reins.projects, generate_series(2, ${LIMIT + 1}) n;
    analyze reins.tasks`);
  const dropTask = (number) => scene.write("deleteTask", { project, key: `t${number}` });
  const exportedTasks = async () => Object.keys((await scene.exported({ project })).projects[project].tasks);

  await expect(exportedTasks()).rejects.toThrow("100,000 tasks");
  await dropTask(1);
  expect(await exportedTasks()).toHaveLength(LIMIT);

  // The project and its list are records too.
  await dropTask(2);
  const deletion = { key: project, force: true };
  expect(await scene.refusal("deleteProject", deletion)).toMatchObject(overLimit("100,000 records"));
  await dropTask(3);
  const { revision } = await scene.write("deleteProject", deletion);

  const reverted = await scene.write("revert", { revision }, "changeCount impact { changedTasks }");
  expect(reverted.changeCount).toBe(LIMIT);
  expect(await exportedTasks()).toHaveLength(LIMIT - 2);

  const apply = (count) => {
    const tasks = Object.fromEntries(Array.from({ length: count }, (_, index) => [`t${index}`, {}]));
    return { document: { format: 1, projects: { applied: { tasks } } }, dryRun: true };
  };
  expect(await scene.refusal("applyConfig", apply(LIMIT))).toMatchObject(overLimit("100,000 records"));
  expect((await scene.write("applyConfig", apply(LIMIT - 1), "changeCount")).changeCount).toBe(LIMIT);
});
