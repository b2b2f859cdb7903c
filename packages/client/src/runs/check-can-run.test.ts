import { defineAgent } from "@reins/agent-defs";
import { expect, test } from "vitest";
import { z } from "zod";
import { connectTo, startShared } from "../../test/scene.ts";
import {
  aiSdkOptions,
  anthropicOptions,
  claudeAgentSdkOptions,
  claudeCodeArgs,
  openAiOptions,
  withFallbacks,
} from "../index.ts";

const reins = await startShared();

const ADAPTERS = [
  aiSdkOptions,
  anthropicOptions,
  claudeAgentSdkOptions,
  claudeCodeArgs,
  openAiOptions,
  withFallbacks,
];

test.for([
  ["AGENT_DISABLED", { enabledByDefault: false, prompt: "Help {name}.", variables: ["name"] }],
  ["MISSING_VARIABLE", { prompt: "Help {name} in {city}.", variables: ["name", "city"] }],
  ["MISSING_VALUE", { settings: z.object({ region: z.string() }) }],
])("every adapter refuses with %s, as startRun does", async ([code, fields]) => {
  const agent = defineAgent({ key: code.toLowerCase(), name: code, model: "opus", ...fields });
  const worker = await connectTo(reins).client.register(agent);
  const scope = { variables: { city: "Bern" } };
  const { message, problems, ...refusal } = await worker.run(scope, () => {}).catch((error) => error);
  expect(refusal.code).toBe(code);

  const config = await worker.config(scope);
  for (const adapter of ADAPTERS)
    await expect(async () => adapter(config)).rejects.toMatchObject({ code, message, problems });
});
