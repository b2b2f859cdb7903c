import { sized } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { allConfigs, randomWrites, setUpWorld } from "./random-writes.ts";
import { ownScene } from "./scene.ts";

const CONFIG = `hash agent { blueprintVersion profileKey } problems { code path }
  origins { path candidates { layer { kind key } value used locked } }`;

const NEVER_PROPOSED = [
  "saveProject",
  "deleteProject",
  "saveList",
  "saveTask",
  "deleteTask",
  "syncBoard",
  "setTaskOverride",
];

const hashes = (configs) => configs.map((config) => config?.hash ?? null);

describe("over random cascades and proposals", () => {
  it(
    "the preview, the trial arm and the release agree, an open proposal changes nothing, and a revert gives back the control",
    async () => {
      const scene = await ownScene();
      const versions = await setUpWorld(scene);
      let released = 0;

      for (let round = 0; round < sized(6, 60); round++) {
        const live = randomWrites({ seed: 180 + round, count: 14, versions, without: ["deleteProject"] });
        const [earlier, meanwhile] = [live.slice(0, -1), live.slice(-1)];
        for (const { name, input } of earlier) await scene.attempt(name, input);
        // It may have been deleted, and is overridden below.
        await scene.write("saveTask", { project: "north", key: "t1" });
        const untouched = await allConfigs(scene, CONFIG);
        const watching = scene.watchConfig({ project: "north", task: "t1" }, "hash trial { proposal }");
        await watching.next();

        const proposal = await scene.propose();
        for (const { name, input } of randomWrites({
          seed: 1800 + round,
          count: 6,
          versions,
          without: NEVER_PROPOSED,
        }))
          await scene.attempt(name, { ...input, proposal });
        expect(await allConfigs(scene, CONFIG)).toEqual(untouched);
        // Its next push is this write's, so the proposal has sent none.
        const marker = await scene.write("setTaskOverride", {
          project: "north",
          task: "t1",
          instructions: `Round ${round}.`,
        });
        expect(await watching.next()).toEqual(
          await scene.config(
            { project: "north", task: "t1", asOf: marker.revision },
            "hash trial { proposal }",
          ),
        );
        await watching.close();
        for (const { name, input } of meanwhile) await scene.attempt(name, input);

        const [control, preview] = [
          await allConfigs(scene, CONFIG),
          await allConfigs(scene, CONFIG, { proposal }),
        ];
        const { blockers } = await scene.proposal(proposal, "blockers { code }");
        const tried = await scene.attempt("setTrial", { proposal, percent: 100 });
        expect(tried.errors.map(({ code }) => code)).toEqual(blockers.map(({ code }) => code));
        if (blockers.length > 0) continue;
        released++;
        // A request for what the proposal deletes has no trial arm.
        const served = hashes(preview).map((hash, index) => hash ?? hashes(control)[index]);
        expect(hashes(await allConfigs(scene)), `round ${round}`).toEqual(served);

        const { revision } = await scene.write("releaseProposal", { proposal });
        expect(await allConfigs(scene, CONFIG), `round ${round}`).toEqual(preview);
        expect(hashes(await allConfigs(scene, "hash", { asOf: tried.revision }))).toEqual(served);
        // A release leaves nothing to revert when the write in between has made its only change.
        const { errors } = await scene.attempt("revert", { revision });
        expect(errors.filter(({ code }) => code !== "NOT_REVERTIBLE")).toEqual([]);
        expect(await allConfigs(scene, CONFIG), `round ${round}`).toEqual(control);
      }
      expect(released).toBeGreaterThan(sized(3, 45));
    },
    sized(60_000, 600_000),
  );
});
