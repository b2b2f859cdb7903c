import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

describe("icons", () => {
  it("are found by name or by search", async () => {
    const { named, found } = await scene.query(
      '{ named: icons(names: ["minus", "constructor", "bot"]) { name shapes } found: icons(search: "Search", first: 3) { name } }',
    );
    expect(named.map((icon) => icon.name)).toEqual(["minus", "bot"]);
    expect(named[0].shapes).toEqual([["path", { d: expect.any(String) }]]);
    expect([found.length, found[0].name]).toEqual([3, "search"]);
  });
});
