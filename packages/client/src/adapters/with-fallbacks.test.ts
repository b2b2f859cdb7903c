import OpenAI from "openai";
import { expect, test, vi } from "vitest";
import { configWith } from "../../test/config.ts";
import { startProvider } from "../../test/provider.ts";
import { anthropicOptions, openAiOptions, withFallbacks } from "../index.ts";

const config = configWith({ model: "first", fallbackModels: ["second", "first", "third"] });

async function scene(overloaded) {
  const { url, requests } = await startProvider({ overloaded });
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey: "none", maxRetries: 0 });
  const [onWarning, onFallback] = [vi.fn(), vi.fn()];
  const ask = (it, signal) =>
    openai.chat.completions.create(openAiOptions(it, { turns: "Hi.", onWarning }), { signal });
  return { ask, onWarning, onFallback, asked: () => requests.map(({ model }) => model) };
}

test("the models are tried in turn until one answers", async () => {
  const { ask, asked, onWarning, onFallback } = await scene(["first"]);
  expect(await withFallbacks(config, ask, { onFallback })).toMatchObject({ model: "second" });
  expect(asked()).toEqual(["first", "second"]);
  expect(onFallback.mock.calls).toMatchObject([[{ model: "first", next: "second", error: { status: 529 } }]]);
  expect(onWarning).not.toHaveBeenCalled();
});

test("when all fail, each was tried once, and the last one's error is thrown", async () => {
  const { ask, asked, onFallback } = await scene(["first", "second", "third"]);
  await expect(withFallbacks(config, ask, { onFallback })).rejects.toThrow(/third is overloaded/);
  expect(asked()).toEqual(["first", "second", "third"]);
});

test("nothing is tried after an abort, whether the helper or only the SDK has the signal", async () => {
  const { ask, onFallback } = await scene([]);
  const aborted = withFallbacks(config, (it) => ask(it, AbortSignal.abort()), { onFallback });
  await expect(aborted).rejects.toBeInstanceOf(OpenAI.APIUserAbortError);

  const controller = new AbortController();
  function stop() {
    controller.abort();
    throw new Error("Stopped.");
  }
  await expect(withFallbacks(config, stop, { signal: controller.signal, onFallback })).rejects.toThrow(
    "Stopped.",
  );
  expect(onFallback).not.toHaveBeenCalled();
});

test("an adapter's refusal isn't tried again, and neither is a missing model made up", async () => {
  const call = vi.fn((it) => anthropicOptions(it, { turns: "Hi." }));
  await expect(withFallbacks(config, call)).rejects.toMatchObject({ code: "NO_MAX_TOKENS" });
  await expect(withFallbacks(configWith({}), call)).rejects.toMatchObject({ code: "NO_MODEL" });
  expect(call).toHaveBeenCalledOnce();
});

test("each call's config keeps its settings, and doesn't show them", async () => {
  const given = Object.freeze(Object.defineProperty({ ...config }, "settings", { get: () => "hunter2" }));
  const got = await withFallbacks(given, (it) => it);
  expect(got.settings).toBe("hunter2");
  expect(JSON.stringify(got)).not.toContain("hunter2");
});
