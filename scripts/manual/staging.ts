import { startReins, type Reins } from "@reins/testkit";
import { onTestFinished } from "vitest";
import { writerFor } from "../writer.ts";

/** The server that docs/guides/promoting.md promotes from, for the length of one test. */
export async function startStaging(): Promise<Reins> {
  const staging = await startReins({ env: { REINS_SECRET_KEY: "the key of the staging server" } });
  onTestFinished(() => staging.stop());
  const write = writerFor(staging);
  const settingsSchema = { type: "object", properties: { apiKey: { type: "string", writeOnly: true } } };
  await write("registerBlueprint", { key: "support", name: "Support" });
  await write("registerBlueprint", { key: "triage", name: "Triage", path: "triage.md", settingsSchema });
  await write("saveProfile", { blueprint: "triage", values: { set: { apiKey: "only for staging" } } });
  await write("setGlobalOverride", { model: "sonnet", instructions: "Be brief, and be warm." });
  return staging;
}
