// The data set: a little of everything that a server stores.
import type { Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";
import { storeErasures } from "./erasures.ts";
import { storeSignInAndWebhook } from "./outsiders.ts";
import { storeRollouts } from "./rollouts.ts";

/** With these, a later release starts as the recorded one did. */
export const SETUP = {
  env: { REINS_AGENTS: "catalog", REINS_BUILTIN_AGENTS: "false", REINS_SECRET_KEY: "the data set's key" },
  agents: {
    "reviewer.md":
      "---\nname: reviewer\ndescription: Reviews changes.\ntools: Read, Grep\n---\n\nYou review code.\n",
  },
};

const SUPPORT = {
  key: "support",
  name: "Support",
  translations: [{ locale: "de", name: "Kundendienst" }],
  model: "sonnet",
  variables: ["product"],
  settingsSchema: {
    type: "object",
    properties: { articles: { type: "integer", default: 5 }, searchKey: { type: "string", writeOnly: true } },
  },
  startEvents: [{ name: "question", schema: { type: "object" } }],
  steps: [{ name: "answer", accepts: ["question"], emits: [] }],
};

const project = "shop";

/** Returns the secrets of a token that works, and of one that was revoked, and the revision that completed `shop`. */
export async function storeScene(
  reins: Reins,
): Promise<{ working: string; revoked: string; shopRevision: number }> {
  const write = writerFor(reins);
  const register = async (prompt: string): Promise<string> =>
    (await write("registerBlueprint", { ...SUPPORT, prompt }, "blueprint { version }")).blueprint.version;

  const pinned = await register("You answer questions about {product}.");
  const version = await register("You answer questions about {product}, kindly.");
  await write("heartbeat", { blueprint: "support", version, ttlSeconds: 3600 });

  await write("setGlobalOverride", { model: "sonnet", instructions: "Be brief.", locks: ["/instructions"] });
  await write("saveProject", { key: project, name: "Café “Zur Ecke”" });
  await write("setProjectOverride", { project, agent: { blueprint: "reviewer" } });
  await write("setAgentEnabled", { project, blueprint: "reviewer", enabled: false });
  await write("saveProfile", {
    blueprint: "support",
    instructions: "Cite sources.",
    values: { set: { articles: 3 } },
  });
  await write("saveProfile", {
    project,
    blueprint: "support",
    key: "careful",
    blueprintVersion: pinned,
    values: { set: { searchKey: "a stored secret" } },
  });
  await write("saveList", { project, key: "inbox", workingDir: "shop/inbox" });
  await write("setListOverride", {
    project,
    list: "inbox",
    agent: { blueprint: "support", profile: "careful" },
    instructions: "Offer no refunds.",
    values: [{ blueprint: "support", set: { articles: 8 } }],
  });
  for (const key of ["t1", "t2", "deleted"]) await write("saveTask", { project, list: "inbox", key });
  await write("deleteTask", { project, key: "deleted" });
  await write("setTaskOverride", { project, task: "t1", model: "opus", note: "A hard one." });
  const mistake = await write("setTaskOverride", { project, task: "t1", model: "haiku" });
  await write("revert", { revision: mistake.revision });

  const start = { project, variables: { product: "coffee" }, leaseSeconds: 3600 };
  const { run } = await write("startRun", { ...start, task: "t1", idempotencyKey: "first" }, "run { id }");
  await write("finishRun", { id: run.id, outcome: "SUCCEEDED", metadata: { tokens: 1200 } });
  await write("startRun", { ...start, task: "t2", title: "Still running" });
  await write("replaceModel", { from: "opus", to: "sonnet" });

  const working = await write(
    "createToken",
    { name: "worker", role: "RUNNER", projects: [project] },
    "secret",
  );
  await write("saveProject", { key: project, quotaMb: 10 });
  // Large enough to be stored apart, and by a token whose writes count towards the quota.
  const metadata = { transcript: "Two coffees, please. ".repeat(100) };
  await writerFor(reins, working.secret)("startRun", { ...start, list: "inbox", metadata });
  await write("applyConfig", { document: { format: 1, projects: { [project]: {} } } });
  const portal = await write("createToken", { name: "portal", role: "PROVISIONER" }, "secret");
  await writerFor(reins, portal.secret)("saveProject", { key: "provisioned" });
  const revoked = await write("createToken", { name: "former", role: "EDITOR" }, "secret token { id }");
  const { revision: shopRevision } = await write("revokeToken", { id: revoked.token.id });

  await storeRollouts(reins);
  await storeSignInAndWebhook(reins);
  await storeErasures(reins);
  return { working: working.secret, revoked: revoked.secret, shopRevision };
}
