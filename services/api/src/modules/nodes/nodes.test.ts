import { describe, expect, it } from "vitest";
import { sharedScene } from "../../../test/scene.ts";

const scene = sharedScene();

describe("node", () => {
  it("finds each kind by its id, though they share a key", async () => {
    const key = "judge";
    const written = [
      (await scene.write("saveProject", { key }, "it: project { id __typename }")).it,
      (await scene.write("saveList", { project: key, key }, "it: list { id __typename }")).it,
      (await scene.write("saveTask", { project: key, key }, "it: task { id __typename }")).it,
      (
        await scene.write(
          "saveProfile",
          { project: key, blueprint: key, key },
          "it: profile { id __typename }",
        )
      ).it,
      (await scene.query('{ blueprint(key: "judge") { id __typename } }')).blueprint,
    ];
    const node = async (id) =>
      (await scene.query("query ($id: ID!) { node(id: $id) { id __typename } }", { id })).node;
    for (const record of written) expect(await node(record.id)).toEqual(record);
    for (const text of ["", "nonsense", "constructor:x", "Project:\0"]) {
      expect(await node(Buffer.from(text).toString("base64url"))).toBeNull();
    }
  });
});
