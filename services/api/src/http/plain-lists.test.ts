import fc from "fast-check";
import { expect, it } from "vitest";
import { metricsOf, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();

const FIELDS = "hash templateHash model instructions workingDir commitType trial { arm }";

/** A project with one task in each of these lists, under the list's key. */
async function projectWith(lists) {
  const project = await scene.project();
  const { key: blueprint } = await scene.register({ prompt: "Help {who}." });
  await scene.write("setProjectOverride", { project, agent: { blueprint }, model: "first" });
  for (const key of lists) {
    await scene.write("saveList", { project, key, workingDir: `/srv/${key}` });
    await scene.write("saveTask", { project, key, list: key });
  }
  return project;
}

async function heardOf(watcher, model) {
  for (;;) {
    const config = await watcher.next();
    if (config.model === model) return config;
  }
}

async function loads() {
  const metrics = await metricsOf(scene);
  return (
    metrics['reins_cache_hits_total{cache="layers"}'] + metrics['reins_cache_misses_total{cache="layers"}']
  );
}

it("subscribers in many plain lists share one execution, and each gets its own directory", async () => {
  const lists = Array.from({ length: 10 }, (_, index) => `list-${index}`);
  const project = await projectWith(lists);
  const watchers = lists.map((task) => scene.watchConfig({ project, task }, "model workingDir revision"));
  await Promise.all(watchers.map((watcher) => watcher.next()));

  const before = await loads();
  const { revision } = await scene.write("setProjectOverride", { project, model: "haiku" });
  expect(await Promise.all(watchers.map((watcher) => watcher.next()))).toEqual(
    lists.map((key) => ({ model: "haiku", workingDir: `/srv/${key}`, revision })),
  );
  expect((await loads()) - before).toBe(1);

  await scene.write("saveList", { project, key: "list-7", workingDir: "/moved" });
  expect((await watchers[7].next()).workingDir).toBe("/moved");
});

it("what a subscriber hears is what a query gives, whatever has changed in the lists", async () => {
  const lists = ["a", "b", "c", "d"];
  const project = await projectWith(lists);
  await scene.write("saveList", { project, key: "d", defaultCommitType: "docs" });
  const kinds = [{}, { list: "b" }, { variables: { who: "" } }, { subject: "ada" }, { beneath: "LIST" }];
  const requests = kinds.flatMap((kind) => lists.map((task) => ({ project, task, ...kind })));
  const watchers = requests.map((request) => scene.watchConfig(request, FIELDS));

  const list = fc.constantFrom(...lists);
  const workingDir = fc.constantFrom(null, "/srv/same", 'C:\\a "b"', "/é🙂/{who}");
  const edit = fc.oneof(
    fc.tuple(fc.constant("saveList"), fc.record({ key: list, workingDir })),
    fc.tuple(
      fc.constant("saveList"),
      fc.record({ key: list, defaultCommitType: fc.constantFrom("fix", null) }),
    ),
    fc.tuple(fc.constant("saveTask"), fc.record({ key: list, list })),
    fc.tuple(
      fc.constant("setListOverride"),
      fc.record({ list, instructions: fc.constantFrom("Own.", null) }),
    ),
  );

  async function compare(model) {
    await scene.write("setProjectOverride", { project, model });
    for (const [index, request] of requests.entries()) {
      expect(await heardOf(watchers[index], model), JSON.stringify(request)).toEqual(
        await scene.config(request, FIELDS),
      );
    }
  }

  await compare("second");
  const tried = ["setListOverride", { project, list: "c", instructions: "On trial." }];
  const proposal = await scene.propose({ project }, tried);
  await scene.try(proposal);
  await compare("third");
  await scene.write("stopTrial", { proposal });

  for (const [round, [name, input]] of fc.sample(edit, { seed: 20, numRuns: 14 }).entries()) {
    await scene.write(name, { project, ...input });
    await compare(`model-${round}`);
  }
});
