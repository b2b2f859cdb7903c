// The change that guides/rollout.md proposes, tries and releases.
import { expect } from "vitest";
import { writerFor } from "../../writer.ts";
import type { Reader, Scene } from "../reader.ts";
import { recordTraffic } from "./runs.ts";
import { pushTriage, triageFile } from "./shop.ts";

export const rollout: Scene = {
  ownServer: "with the shop",
  before: {
    async "reins rule set"({ reins }) {
      await pushTriage(reins, "Explain your reasoning, then name");
      const blog = { project: "blog", agent: { blueprint: "triage" } };
      await writerFor(reins)("saveProject", { key: blog.project });
      await writerFor(reins)("setProjectOverride", blog);
    },

    async "reins propose"(reader) {
      await reader.save(triageFile());
      await actAs(reader, "DEPLOYER");
    },
    "reins approve": (reader) => actAs(reader, "EDITOR"),
    "reins try": (reader) => actAs(reader, "DEPLOYER"),

    "LIKELY RANGE": ({ reins }) =>
      recordTraffic(reins, {
        name: "user",
        count: 500,
        result: (arm, nth) => ({ failed: nth % 25 === 0, cost: arm === "TRIAL" ? 0.029 : 0.042 }),
      }),

    async "A guard stopped it"({ reins }) {
      await recordTraffic(reins, {
        name: "unlucky",
        count: 500,
        result: (arm, nth) => ({ failed: nth % (arm === "TRIAL" ? 1 : 25) === 0, cost: 0.042 }),
      });
      await expect
        .poll(() => reins.query("{ proposal(number: 1) { trial { end } } }"), { timeout: 45_000 })
        .toEqual({ proposal: { trial: { end: "GUARD" } } });
    },

    async "reins release --key"(reader) {
      await reader.save(triageFile("opus"));
      await reader.run('reins propose agents --key "$BRANCH"');
      await actAs(reader, "EDITOR");
      await reader.run("reins approve 1");
      await actAs(reader, "DEPLOYER");
    },
  },
};

async function actAs({ reins, env }: Reader, role: string): Promise<void> {
  env.REINS_TOKEN = (await writerFor(reins)("createToken", { name: role, role }, "secret")).secret;
}
