import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { endsWith, sharedScene } from "../../test/scene.ts";

const scene = sharedScene();

/** Often enough that the last answer is the kept one. */
async function repeated(read) {
  const answers = [await read(), await read(), await read()];
  expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
  return answers[0];
}

describe("a read that is repeated", () => {
  it("follows each layer at once, also one that wasn't there before", async () => {
    const project = await scene.project();
    const { key: blueprint } = await scene.register({ path: "helper.md" });
    const model = async () => (await repeated(() => scene.config({ project, task: "new", blueprint }))).model;
    expect(await model()).toBeNull();
    for (const [name, input, expected] of [
      ["setProjectOverride", { project, model: "a" }, "a"],
      ["saveProfile", { blueprint, model: "b" }, "b"],
      ["saveProfile", { project, blueprint, model: "c" }, "c"],
      ["setListOverride", { project, list: "inbox", model: "d" }, "c"],
      ["saveTask", { project, key: "new", list: "inbox" }, "d"],
      ["setTaskOverride", { project, task: "new", model: "e" }, "e"],
      ["replaceModel", { from: "e", to: "f" }, "f"],
      ["deleteTask", { project, key: "new" }, "c"],
    ]) {
      await scene.write(name, input);
      expect(await model(), name).toBe(expected);
    }
  });

  it("never goes to a token with other rights, or to one that was revoked", async () => {
    const [project, other] = [await scene.project(), await scene.project()];
    const read = (who) => () => who.config({ project, blueprint: "worker" }, "basePrompt");
    const viewer = await scene.token({ role: "VIEWER", projects: [project], hidePrompts: false });
    expect(await repeated(read(viewer.scene))).toEqual({ basePrompt: expect.any(String) });

    const hiding = await scene.as({ role: "VIEWER", projects: [project], hidePrompts: true });
    expect(await repeated(read(hiding))).toEqual({ basePrompt: null });
    const stranger = await scene.as({ role: "VIEWER", projects: [other] });
    await expect(read(stranger)()).rejects.toMatchObject(endsWith("NOT_FOUND"));
    await scene.write("revokeToken", { id: viewer.id });
    await expect(read(viewer.scene)()).rejects.toMatchObject(endsWith("UNAUTHENTICATED"));
  });

  it("has the same headers as the first, and may arrive in pieces that cut a character", async () => {
    const body = Buffer.from(
      JSON.stringify({ query: '{ effectiveConfig(variables: { a: "é" }) { hash } }' }),
    );
    async function post(cut) {
      const sending = request(`${scene.reins.url}/graphql`, {
        method: "POST",
        headers: {
          authorization: `Bearer ${scene.reins.token}`,
          origin: "https://app.example.com",
          "content-type": "application/json",
          "content-length": body.length,
        },
      });
      sending.write(body.subarray(0, cut));
      // A round trip, so that the server has had the first piece.
      await scene.revision();
      const [response] = await once(sending.end(body.subarray(cut)), "response");
      const { date, ...headers } = response.headers;
      return { headers, answer: await json(response) };
    }
    const whole = await repeated(() => post(0));
    expect(whole.answer).toEqual({ data: { effectiveConfig: { hash: expect.any(String) } } });
    expect(await post(body.indexOf("é") + 1)).toEqual(whole);
  });
});
