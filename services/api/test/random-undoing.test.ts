import { sized } from "@reins/testkit";
import { describe, expect, it } from "vitest";
import { allConfigs, randomWrites, registerAgents, setUpWorld } from "./random-writes.ts";
import { ownScene } from "./scene.ts";

const CONFIG = `hash agent { blueprintVersion profileKey } problems { code path }
  origins { path candidates { layer { kind key } value used locked } }`;

describe("over random writes", () => {
  it("a revert of the newest commit restores every configuration, and a revert of that redoes it", async () => {
    const scene = await ownScene();
    const versions = await setUpWorld(scene);
    const state = () => Promise.all([allConfigs(scene, CONFIG), scene.exported()]);
    const outcomes = [];
    let [newest, before] = [await scene.revision(), await state()];

    for (const { name, input } of randomWrites({
      seed: 71,
      count: sized(35, 85),
      versions,
      without: ["registerBlueprint"],
    })) {
      const { revision } = await scene.attempt(name, input);
      if (revision === null || revision === newest) continue;
      const after = await state();
      const undone = await scene.attempt("revert", { revision });
      outcomes.push(undone.errors[0]?.code ?? "reverted");
      if (undone.revision !== null) {
        expect(await state(), name).toEqual(before);
        await scene.write("revert", { revision: undone.revision, force: true });
        expect(await state(), name).toEqual(after);
      }
      [newest, before] = [await scene.revision(), after];
    }
    // A value that was stored before its lock can't be written again, by a revert either.
    expect(outcomes.filter((it) => it !== "reverted" && it !== "LOCKED")).toEqual([]);
    expect(outcomes.filter((it) => it === "reverted").length).toBeGreaterThan(sized(15, 35));
  });

  it("an export applied to an empty server gives the same configurations, and applying it again makes no commit", async () => {
    const [source, target] = await Promise.all([ownScene(), ownScene()]);
    const [versions] = await Promise.all([setUpWorld(source), registerAgents(target)]);
    const empty = await target.exported();
    const writes = randomWrites({ seed: 72, count: sized(60, 120), versions });

    for (const [index, { name, input }] of writes.entries()) {
      await source.attempt(name, input);
      // Agents are deployed, and not promoted.
      if (name === "registerBlueprint") await target.write(name, input);
      if (index % 30 !== 29) continue;

      const document = await source.exported();
      const { revision } = await target.write("applyConfig", { document, overwrite: true });
      expect(await allConfigs(target, CONFIG)).toEqual(await allConfigs(source, CONFIG));
      expect(JSON.stringify(await target.exported())).toBe(JSON.stringify(document));
      expect(await target.write("applyConfig", { document, prune: true })).toMatchObject({ revision });

      await target.write("revert", { revision });
      expect(await target.exported()).toEqual(empty);
    }
  });
});
