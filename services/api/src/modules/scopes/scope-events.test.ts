import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

describe("listUpdated and taskUpdated", () => {
  it("tell each step as its commit left it", async () => {
    const project = await scene.project();
    const after = await scene.revision();
    await scene.write("setListOverride", { project, list: "inbox", model: "opus" });
    await scene.write("setTaskOverride", { project, task: "t2", list: "inbox", model: "haiku" });
    await scene.write("saveList", { project, key: "inbox", name: "Inbox" });
    await scene.write("saveTask", { project, key: "t2", title: "Second" });
    await scene.write("deleteList", { project, key: "inbox", force: true });

    const scope = `project: "${project}", after: ${after}`;
    const lists = scene.subscribe(
      `subscription { listUpdated(${scope}) { key revision list { name override { model } } } }`,
    );
    expect([await lists.next(), await lists.next(), await lists.next()]).toEqual([
      { key: "inbox", revision: after + 1, list: { name: "inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 3, list: { name: "Inbox", override: { model: "opus" } } },
      { key: "inbox", revision: after + 5, list: null },
    ]);
    const tasks = scene.subscribe(
      `subscription { taskUpdated(${scope}, task: "t2") { revision task { title override { model } } } }`,
    );
    expect([await tasks.next(), await tasks.next(), await tasks.next()]).toEqual([
      { revision: after + 2, task: { title: null, override: { model: "haiku" } } },
      { revision: after + 4, task: { title: "Second", override: { model: "haiku" } } },
      { revision: after + 5, task: null },
    ]);
  });

  it("start from now without `after`", async () => {
    const project = await scene.project();
    const start = await scene.revision();
    const first = scene
      .subscribe(`subscription { taskUpdated(project: "${project}", list: "inbox") { revision } }`)
      .next();
    let event;
    void first.then((it) => (event = it));
    await expect
      .poll(async () => {
        await scene.write("saveTask", { project, key: "t1", title: `Try ${await scene.revision()}` });
        return event?.revision;
      })
      .toBeGreaterThan(start);
  });
});
