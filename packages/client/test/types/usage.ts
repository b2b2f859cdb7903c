// Compiled by types.test.ts, and never run. A line that is expected to fail and doesn't is an error too.
import { defineAgent, ui } from "@reins/agent-defs";
import { z } from "zod";
import { claudeCodeArgs, createClient } from "../../src/index.ts";
import "./adapters.ts";

const client = createClient();
const support = defineAgent({
  key: "support",
  name: "Support",
  settings: z.object({ temperature: z.number().default(0.7).meta(ui.slider()), note: z.string().optional() }),
  deployment: z.object({ webhook: z.url(), port: z.string().default("80").transform(Number) }),
});

const worker = await client.register(support, { deployment: { webhook: process.env.WEBHOOK } });
const config = await worker.config();
config.settings satisfies { temperature: number; note?: string; webhook: string; port: number };
await claudeCodeArgs(config);
(await worker.run({}, ({ settings }) => settings.temperature)) satisfies number;
(await worker.recordRun({}, ({ settings }) => settings.temperature)) satisfies number;
await worker.recordRun({}, (run) => client.scoreRun(run, { helpful: true }));

// @ts-expect-error -- The setting is a number.
config.settings.temperature satisfies string;
// @ts-expect-error -- It is one in a run too.
await worker.run({}, ({ settings }): string => settings.temperature);
// @ts-expect-error -- The setting is optional.
config.settings.note satisfies string;
// @ts-expect-error -- There is no such setting.
void config.settings.temprature;
// @ts-expect-error -- Settings are frozen.
config.settings.temperature = 1;
// @ts-expect-error -- A worker reads only its own agent.
await worker.config({ blueprint: "judge" });
// @ts-expect-error -- A deployment field is required.
await client.register(support);
// @ts-expect-error -- The deployment field is a string.
await client.register(support, { deployment: { webhook: 1 } });
// @ts-expect-error -- Only the model widget has a mode.
ui.slider({ mode: "rerank" });

const plain = await client.register(defineAgent({ key: "plain", name: "Plain" }));
// @ts-expect-error -- This agent has no settings.
void (await plain.config()).settings.anything;

const tuned = await client.register(
  defineAgent({ key: "tuned", name: "Tuned", settings: z.strictObject({ depth: z.int() }) }),
);
(await tuned.config()).settings.depth satisfies number;
