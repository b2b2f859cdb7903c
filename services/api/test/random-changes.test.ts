import { sized } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { allConfigs, randomWrites, REQUESTS, setUpWorld } from "./random-writes.ts";
import { ownScene } from "./scene.ts";

const WITHOUT_DRY_RUN = ["saveProject", "saveList", "saveTask", "deleteTask"];
const IMPACT = `impact {
  changed shielded changedTasks shieldedTasks
  targets { projectKey listKey taskKey blueprintKey differences { path before after } }
}`;
const EVERYTHING = `hash enabled model fallbackModels parameters systemPrompt values workingDir commitType problems { code path }
  agent { blueprintKey blueprintVersion profileKey }
  origins { path candidates { layer { kind key revision } value used locked } }`;

const label = ({ project, list, task }, agent) =>
  JSON.stringify([project, task ? null : (list ?? null), task ?? null, agent]);

async function storedTasks(scene) {
  const { projects } = await scene.query("{ projects { nodes { key tasks { nodes { key } } } } }");
  return projects.nodes.flatMap((project) => project.tasks.nodes.map((task) => `${project.key}/${task.key}`));
}

/** Besides each scope with its own agent, a write counts the agent that it is for, where it is written. */
function countsWithAgent({ name, input }, { project, list, task, blueprint }) {
  if (input.project !== undefined && input.project !== project) return false;
  if (name === "setListOverride") return list === input.list && blueprint === input.values?.[0].blueprint;
  if (name === "setTaskOverride") return task === input.task && blueprint === input.values?.[0].blueprint;
  return !list && !task && blueprint === (name === "registerBlueprint" ? input.key : input.blueprint);
}

/** Neither the input nor the answers say which agents a snippet is for, or whose settings an `unset` or a deletion found. */
const isUnclearFor = ({ name, input }) =>
  /Snippet|deleteList|syncBoard/.test(name) || (input.values?.[0] && !input.values[0].set);

/** Worked out from the answers before and after. Where a write is unclear, a predicted agent need only have changed. */
function changedConfigs(write, before, after, tasks, predicted) {
  return REQUESTS.flatMap((request, index) => {
    if (before[index]?.hash === after[index]?.hash) return [];
    if (request.task && !tasks.includes(`${request.project}/${request.task}`)) return [];
    const agent = (after[index] ?? before[index]).agent?.blueprintKey ?? null;
    if (!request.blueprint) return [label(request, agent)];
    const own = REQUESTS.findLastIndex((other, at) => at < index && !other.blueprint);
    const isOwnAgent = [before, after].every((configs) => configs[own]?.agent?.blueprintKey === agent);
    const isNewlyChosen = (after[own] ?? before[own])?.agent?.blueprintKey === agent;
    const counts = isUnclearFor(write)
      ? predicted.filter((it) => it === label(request, agent)).length > Number(isNewlyChosen)
      : countsWithAgent(write, request);
    return counts && !isOwnAgent ? [label(request, agent)] : [];
  });
}

describe("over random writes", () => {
  it("a dry run stores nothing, and predicts exactly the configurations that the real write changes", async () => {
    const scene = await ownScene();
    const versions = await setUpWorld(scene);
    const seen = { changed: 0, shielded: 0, locked: 0 };
    const read = () => allConfigs(scene, "hash agent { blueprintKey }");
    let before = await read();

    for (const write of randomWrites({ seed: 61, count: sized(60, 120), versions })) {
      const { name, input } = write;
      if (WITHOUT_DRY_RUN.includes(name)) {
        await scene.attempt(name, input);
        before = await read();
        continue;
      }
      const [revision, tasksBefore] = await Promise.all([scene.revision(), storedTasks(scene)]);
      const dry = await scene.attempt(name, { ...input, dryRun: true }, IMPACT);
      expect([dry.revision, await scene.revision(), await read()]).toEqual([null, revision, before]);

      const real = await scene.attempt(name, input, IMPACT);
      const [after, tasksAfter] = await Promise.all([read(), storedTasks(scene)]);
      const context = JSON.stringify(write);
      expect({ ...real, revision: null }, context).toEqual(dry);

      const { targets = [], changed = 0, shielded = 0 } = dry.impact ?? {};
      const predicted = targets.map((it) =>
        label({ project: it.projectKey, list: it.listKey, task: it.taskKey }, it.blueprintKey),
      );
      expect(predicted.sort(), context).toEqual(
        changedConfigs(write, before, after, [...tasksBefore, ...tasksAfter], predicted).sort(),
      );
      expect(
        targets.filter((it) => it.differences.length > 0),
        context,
      ).toHaveLength(changed);

      seen.changed += Math.sign(changed);
      seen.shielded += Math.sign(shielded);
      seen.locked += dry.errors.some(({ code }) => code === "LOCKED") ? 1 : 0;
      before = after;
    }
    expect(seen.changed).toBeGreaterThan(sized(12, 30));
    expect(Math.min(seen.shielded, seen.locked)).toBeGreaterThan(0);
  }, 120_000);

  it("asOf each revision gives what was read at that revision", async () => {
    const scene = await ownScene();
    const versions = await setUpWorld(scene);
    const read = new Map();
    for (const { name, input } of randomWrites({ seed: 62, count: sized(42, 80), versions })) {
      const { revision } = await scene.attempt(name, input);
      if (revision !== null && !read.has(revision))
        read.set(revision, await allConfigs(scene, `revision ${EVERYTHING}`));
    }
    expect(read.size).toBeGreaterThan(sized(20, 40));
    for (const [asOf, configs] of read) {
      expect(await allConfigs(scene, `revision ${EVERYTHING}`, { asOf }), `as of ${asOf}`).toEqual(configs);
    }
  }, 120_000);
});
