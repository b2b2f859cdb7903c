import { describe, expect, it } from "vitest";
import { KEY, NAMES, startLiteLlm } from "../../../test/litellm.ts";
import { ownScene } from "../../../test/scene.ts";

it("a server offers the models in REINS_MODELS", async () => {
  const scene = await ownScene({ env: { REINS_MODELS: " opus, openai/gpt-5 ,,opus" } });
  expect(
    await scene.query('{ models { name label provider } none: models(mode: "embedding") { name } }'),
  ).toEqual({
    models: [
      { name: "opus", label: "opus", provider: null },
      { name: "openai/gpt-5", label: "gpt-5", provider: "openai" },
    ],
    none: [],
  });
});

describe("a server with a LiteLLM proxy", () => {
  const sceneWith = ({ url }, key = KEY) =>
    ownScene({ env: { REINS_LITELLM_URL: url, REINS_LITELLM_KEY: key, REINS_MODELS: "fallback" } });
  const warningsFor = async (scene, model) =>
    (await scene.write("setGlobalOverride", { model })).warnings.map(({ code }) => code);

  it("offers each of its models once, from memory, and only warns of any other", async () => {
    const proxy = await startLiteLlm();
    const scene = await sceneWith(proxy);
    expect((await scene.query("{ models { name label provider mode } }")).models).toEqual([
      { name: "smart", label: "smart", provider: "anthropic", mode: "chat" },
      { name: NAMES[1], label: "text-embedding-3-small", provider: "openai", mode: "embedding" },
      { name: "in-house", label: "in-house", provider: null, mode: null },
    ]);
    expect(
      await scene.query('{ chat: models(mode: "chat") { name } other: models(mode: "embedding") { name } }'),
    ).toEqual({ chat: [{ name: "smart" }, { name: "in-house" }], other: [{ name: NAMES[1] }] });

    expect(await warningsFor(scene, "smart")).toEqual([]);
    expect(await warningsFor(scene, "smrat")).toEqual(["UNKNOWN_MODEL"]);
    expect(await scene.config({})).toEqual({ model: "smrat" });
    expect(proxy.requests).toEqual(["/model/info", "/v1/models"]);
  });

  it("offers REINS_MODELS, and calls no model unknown, while the proxy refuses its key", async () => {
    const scene = await sceneWith(await startLiteLlm(), "sk-wrong-key");
    expect(await scene.query("{ models { name } }")).toEqual({ models: [{ name: "fallback" }] });
    expect(await warningsFor(scene, "smart")).toEqual([]);
    await expect.poll(() => scene.reins.output()).toContain("status 401");
    expect(scene.reins.output()).not.toContain("sk-wrong-key");
  });
});
