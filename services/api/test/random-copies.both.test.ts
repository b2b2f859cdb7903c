import { isDeepStrictEqual } from "node:util";
import { sized } from "@reins/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { kinds } from "../src/modules/index.ts";
import { Badges, Copy, listRecords } from "./copies.ts";
import { registerVault } from "./erasing.ts";
import { randomWrites, setUpWorld } from "./random-writes.ts";
import { ownScene } from "./scene.ts";

const EVERY_KIND = kinds.names.filter((name) => name !== "RUN");
const BADGE = "hash model agent { blueprintKey profileKey } origins { path } trial { proposal arm }";

/** The writes that `randomWrites` lacks, as they take more than one step or reach no config. */
function otherWrites(scene, state) {
  const propose = async ({ name, input }) => {
    const proposal = await scene.propose({});
    await scene.attempt("setGlobalOverride", { instructions: `Step ${state.step}.`, proposal });
    if (!/Task|syncBoard|saveProject|saveList|deleteProject/.test(name))
      await scene.attempt(name, { ...input, proposal });
    await scene.attempt("setTrial", { proposal, percent: 50 });
    state.proposals.push(proposal);
  };
  const end = (name) => () => scene.attempt(name, { proposal: state.proposals.shift() ?? 1 });
  const inSouth = (name, input) => async () => {
    await scene.attempt("saveProject", { key: "south" });
    await scene.attempt(name, input());
  };
  const vault = { project: "north", blueprint: "vault" };
  return [
    propose,
    propose,
    (write) =>
      propose(write).then(() => scene.attempt("releaseProposal", { proposal: state.proposals.pop() })),
    end("releaseProposal"),
    end("closeProposal"),
    async () => scene.attempt("revert", { revision: await scene.revision(), force: true }),
    () => scene.attempt("applyConfig", { document: state.document, overwrite: true }),
    () =>
      scene.attempt("saveProfile", { ...vault, values: { set: { apiKey: "k", later: `v${state.step}` } } }),
    () => registerVault(scene, (state.isSecret = !state.isSecret)),
    () => scene.attempt("setModelPrice", { model: "opus", price: { input: state.step, output: 2 } }),
    inSouth("createToken", () => ({ name: "portal", role: "VIEWER", projects: ["south"] })),
    inSouth("saveWebhook", () => ({ key: "hook", project: "south", url: scene.reins.url, enabled: false })),
    inSouth("setReviewRule", () => ({
      project: "south",
      approvals: ++state.rules % 2,
    })),
    () => scene.attempt("startRun", { project: "south", task: "t2", blueprint: "ant" }),
    // Late, so that most writes still find the project and its customer.
    () => state.step > 60 && scene.attempt("eraseProject", { key: "south", confirm: "south" }),
  ];
}

/** Takes in events until the badges are what reads give. Without the project or the list, they must have ended. */
async function expectFresh(badges) {
  const fresh = await badges.fresh();
  try {
    await badges.complete();
    while (!isDeepStrictEqual(badges.configs, fresh)) await badges.next();
    return badges;
  } catch (error) {
    if (error.errors?.[0].extensions.code === "NOT_FOUND") return null;
    expect(badges.configs).toEqual(fresh);
    throw error;
  }
}

/** `records` and `changes` both read the log, so this holds a copy against the tables too. */
async function expectTasksAsStored({ scene, records }) {
  const { projects } = await scene.query(`{ projects(first: 2) { nodes {
    key tasks(first: 3) { nodes { key title list { key } override { model instructions values } } } } } }`);
  const copied = (kind) => [...records].flatMap(([key, it]) => (key.startsWith(kind) && it.task ? it : []));
  const stored = projects.nodes.flatMap(({ key, tasks }) =>
    tasks.nodes.map((it) => ({ ...it, project: key })),
  );
  expect(copied("TASK")).toHaveLength(stored.length);
  expect(copied("OVERRIDE")).toHaveLength(stored.filter(({ override }) => override).length);
  for (const { project, key: task, title, list, override } of stored) {
    expect(copied("TASK")).toContainEqual({ project, task, title, list: list?.key ?? null });
    if (override)
      expect(copied("OVERRIDE")).toContainEqual(expect.objectContaining({ project, task, ...override }));
  }
}

it.each(sized([3], [1, 2, 3, 4, 5, 6]))(
  "a copy and a board's badges stay true through random writes and crashes (seed %i)",
  async (seed) => {
    const scene = await ownScene({
      env: { REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "a key for this test" },
    });
    const versions = await setUpWorld(scene);
    await registerVault(scene);
    const customer = await scene.as({ role: "EDITOR", projects: ["north", "south"] });
    const state = { proposals: [], document: await scene.exported(), isSecret: false, rules: 0, step: 0 };
    const others = otherWrites(scene, state);
    const count = sized(140, 400);
    const writes = randomWrites({ seed, count, versions });
    // Every third write is one of the others, each in its turn.
    const shuffled = fc.shuffledSubarray(others, { minLength: others.length });
    const turns = fc.sample(shuffled, { seed, numRuns: count }).flat();

    const readers = [
      [scene, {}],
      [scene, { kinds: EVERY_KIND }],
      [customer, {}],
      [customer, { kinds: EVERY_KIND }],
    ];
    const copies = await Promise.all(readers.map(async (reader) => (await Copy.start(...reader)).connect()));
    const boards = [
      [scene, { project: "south" }],
      [scene, { project: "south", list: "later" }],
      [customer, { project: "north" }],
    ];
    let badges = [];
    let ofProject = await Copy.start(scene, { project: "south" });

    async function checkCopies() {
      // Every reader sees this change, and so can tell that it has caught up.
      const { revision } = await scene.write("replaceModel", { from: "marker", to: `step ${state.step}` });
      for (const copy of copies) {
        await copy.reach(revision);
        expect(copy.records).toEqual(
          (await listRecords(copy.scene, { ...copy.filter, asOf: copy.revision })).records,
        );
      }
      await expectTasksAsStored(copies[0]);
      await checkCopyOfProject(revision);
    }

    /** It resumes at each check, and starts afresh where its project has gone or been made anew. */
    async function checkCopyOfProject(revision) {
      try {
        ofProject ??= await Copy.start(scene, { project: "south" });
        await ofProject.connect().reach(revision);
        expect(ofProject.records).toEqual((await listRecords(scene, ofProject.filter)).records);
        await ofProject.commits.close();
      } catch (error) {
        if (!/NOT_FOUND|UNKNOWN_REVISION/.test(error.errors?.[0].extensions.code)) throw error;
        ofProject = null;
      }
    }

    for (const [step, write] of writes.entries()) {
      state.step = step;
      const written = step % 3 === 2 ? turns.shift()(write) : scene.attempt(write.name, write.input);
      if (step % 60 === 45) {
        await Promise.allSettled([written, scene.reins.kill("SIGKILL")]);
        await scene.reins.restart();
        for (const copy of copies) copy.connect();
        badges = [];
      } else {
        await written;
      }
      if (step % 2 === 0) continue;
      badges = await Promise.all(
        boards.map(([reader, args], index) => expectFresh(badges[index] ?? new Badges(reader, args, BADGE))),
      );
      if (step % 20 === 19) await checkCopies();
    }
    expect([...copies[1].changedKinds].sort()).toEqual(EVERY_KIND.toSorted());
    expect([...copies[1].records.values()]).toContainEqual(expect.objectContaining({ status: "RELEASED" }));
  },
  sized(60_000, 300_000),
);
