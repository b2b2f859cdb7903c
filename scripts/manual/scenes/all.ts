import { startReceiver, startReins } from "@reins/testkit";
import { refer, startLangfuse } from "../../../packages/cli/test/langfuse.ts";
import { writerFor } from "../../writer.ts";
import type { Scene } from "../reader.ts";
import { rollout } from "./rollout.ts";
import { recordTraffic } from "./runs.ts";
import { chooseDearerModel, INBOX, pushTriage, triageFile } from "./shop.ts";

/** By a guide's file name. A page that isn't here needs only the shop. */
export const SCENES: Record<string, Scene> = {
  "agents.md": {
    ownServer: "empty",
    before: {
      async "reins versions"({ save, run }) {
        await save(triageFile("opus"));
        await run("reins push agents");
      },
    },
  },

  "backups.md": {
    ownServer: "with the shop",
    before: {
      async "reins backup"({ reins, env }) {
        if (!reins.databaseUrl) await reins.kill();
        Object.assign(env, reins.env);
      },
    },
  },

  "claude-code.md": {
    ownServer: "with the shop",
    before: { "reins run ": ({ reins }) => pushTriage(reins, "Name", { variables: [] }) },
  },

  "code-agents.md": {
    ownServer: "with the shop",
    before: {
      async "reins register"({ reins, save }) {
        const write = writerFor(reins);
        const settingsSchema = { type: "object", properties: { articles: { type: "integer" } } };
        await write("registerBlueprint", { key: "support", name: "Support", settingsSchema });
        const values = [{ blueprint: "support", set: { articles: 15 } }];
        await write("setListOverride", { ...INBOX, agent: { blueprint: "support" }, values });
        await save({
          "src/agents.ts": `import { defineAgent } from "@reins/agent-defs";
            import { z } from "zod";
            const settings = z.object({ articles: z.int().max(10).default(5) });
            export const support = defineAgent({ key: "support", name: "Support", prompt: "You help.", settings });`,
        });
      },
    },
  },

  "costs.md": {
    ownServer: "with the shop",
    before: {
      async "reins stats"({ reins }) {
        const day = (daysAgo: number, cost: number): Promise<void> =>
          recordTraffic(reins, { name: `day-${daysAgo}`, count: 40, daysAgo, result: () => ({ cost }) });
        await day(2, 0.03);
        await day(1, 0.03);
        await chooseDearerModel(reins);
        await day(0, 0.06);
      },
    },
  },

  "erasing.md": { ownServer: "with the shop" },

  "git.md": {
    ownServer: "with the shop",
    before: { "reins export": ({ save }) => save(triageFile()) },
  },

  "history.md": {
    ownServer: "with the shop",
    before: { "reins history": ({ reins }) => chooseDearerModel(reins) },
  },

  "langfuse.md": {
    before: {
      async "reins import"({ env }) {
        const chat = [
          { role: "system", content: `You help {{customer}}. ${refer("base/tone")}` },
          { type: "placeholder", name: "history" },
        ];
        const langfuse = await startLangfuse([
          { name: "base/tone", prompt: "Be warm." },
          { name: "support/chat", prompt: chat, config: { model: "gpt-5-mini" } },
        ]);
        Object.assign(env, langfuse.env);
      },
    },
  },

  "models.md": { ownServer: "with the shop" },

  "pinning.md": { ownServer: "with the shop" },

  "portal.md": {
    before: {
      async saveProject({ reins, env }) {
        const input = { name: "Portal", role: "PROVISIONER" };
        env.PORTAL_TOKEN = env.REINS_TOKEN = (await writerFor(reins)("createToken", input, "secret")).secret;
      },
      "reins apply": ({ reins, env }) => void (env.REINS_TOKEN = reins.token),
      createToken: ({ env }) => void (env.REINS_TOKEN = env.PORTAL_TOKEN),
      async "reins snippet show"({ reins, env, answer }) {
        const customer = writerFor(reins, (answer as { createToken: { secret: string } }).createToken.secret);
        const text = "Be warm, like a village baker.";
        await customer("saveSnippet", { key: "tone-of-voice", project: "bakery", text });
        env.REINS_TOKEN = reins.token;
      },
    },
  },

  "promoting.md": {
    ownServer: "with the shop",
    before: {
      async '--url "$PRODUCTION"\nThese'({ reins, env, afterPage }) {
        const staging = await startReins({ env: { REINS_SECRET_KEY: "the key of the staging server" } });
        afterPage(() => staging.stop());
        const write = writerFor(staging);
        const settingsSchema = {
          type: "object",
          properties: { apiKey: { type: "string", writeOnly: true } },
        };
        await write("registerBlueprint", { key: "support", name: "Support" });
        await pushTriage(staging, "Choose", { settingsSchema });
        await write("saveProfile", { blueprint: "triage", values: { set: { apiKey: "only for staging" } } });
        await write("setGlobalOverride", { model: "sonnet", instructions: "Be warm." });
        Object.assign(env, { PRODUCTION: reins.url, STAGING: staging.url, REINS_FROM_TOKEN: staging.token });
      },
    },
  },

  "rollout.md": rollout,

  "snippets.md": { before: { "reins snippet show": ({ run }) => run("reins push agents") } },

  "tokens.md": {
    before: {
      async "--replaces <id>"({ reins, actual }) {
        const { tokens } = await reins.query("{ tokens(role: RUNNER) { nodes { id } } }");
        actual.set("<id>", tokens.nodes[0].id);
      },
    },
  },

  "tuning.md": { ownServer: "with the shop" },

  "typescript.md": {
    before: {
      "reins runs": ({ reins }) => recordTraffic(reins, { name: "user", count: 1, result: () => ({}) }),
    },
  },

  "webhooks.md": {
    before: {
      async SLACK_URL({ env, afterPage }) {
        const receiver = await startReceiver();
        afterPage(() => receiver.stop());
        env.SLACK_URL = env.RECEIVER_URL = receiver.url;
      },
    },
  },
};
