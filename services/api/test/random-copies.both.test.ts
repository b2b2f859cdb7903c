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
    const isProposable = !/Task|syncBoard|saveProject|saveList|deleteProject/.test(name);
    await scene.attempt(isProposable ? name : "setGlobalOverride", {
      ...(isProposable ? input : { model: "haiku" }),
      proposal,
    });
    await scene.attempt("setTrial", { proposal, percent: 50 });
    state.proposals.push(proposal);
  };
  const end = (name) => () => scene.attempt(name, { proposal: state.proposals.shift() ?? 1 });
  const vault = { project: "north", blueprint: "vault" };
  return [
    propose,
    propose,
    end("releaseProposal"),
    end("closeProposal"),
    async () => scene.attempt("revert", { revision: await scene.revision(), force: true }),
    () => scene.attempt("applyConfig", { document: state.document, overwrite: true }),
    () =>
      scene.attempt("saveProfile", { ...vault, values: { set: { apiKey: "k", later: `v${state.step}` } } }),
    () => registerVault(scene, (state.isSecret = !state.isSecret)),
    () => scene.attempt("setModelPrice", { model: "opus", price: { input: state.step, output: 2 } }),
    () => scene.attempt("createToken", { name: "portal", role: "VIEWER", projects: ["south"] }),
    () =>
      scene.attempt("saveWebhook", { key: "hook", project: "south", url: scene.reins.url, enabled: false }),
    () => scene.attempt("setReviewRule", { project: "south", approvals: state.step % 2 }),
    () => scene.attempt("startRun", { project: "south", task: "t2", blueprint: "ant" }),
    () => scene.attempt("eraseProject", { key: "south", confirm: "south" }),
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

it.each(sized([1], [1, 2, 3, 4, 5, 6]))(
  "a copy and a board's badges stay true through random writes and crashes (seed %i)",
  async (seed) => {
    const scene = await ownScene({
      env: { REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "a key for this test" },
    });
    const versions = await setUpWorld(scene);
    await registerVault(scene);
    const customer = await scene.as({ role: "EDITOR", projects: ["north", "south"] });
    const state = { proposals: [], document: await scene.exported(), isSecret: false, step: 0 };
    const others = otherWrites(scene, state);
    const count = sized(120, 400);
    const writes = randomWrites({ seed, count, versions });
    const rolls = fc.sample(fc.noBias(fc.nat(3 * others.length)), { seed, numRuns: count });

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

    async function checkCopies() {
      // Every reader sees this change, and so can tell that it has caught up.
      const { revision } = await scene.write("replaceModel", { from: "marker", to: `step ${state.step}` });
      for (const copy of copies) {
        await copy.reach(revision);
        expect(copy.records).toEqual(
          (await listRecords(copy.scene, { ...copy.filter, asOf: copy.revision })).records,
        );
      }
    }

    for (const [step, write] of writes.entries()) {
      state.step = step;
      const written = others[rolls[step]]?.(write) ?? scene.attempt(write.name, write.input);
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
    const seen = new Set([...copies[1].records.keys()].map((key) => key.split(" ")[0]));
    expect(seen.size).toBeGreaterThan(10);
  },
  sized(60_000, 300_000),
);
