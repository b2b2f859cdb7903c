// The site that the manual's examples speak of.
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { startReins, type Reins } from "@reins/testkit";
import { writerFor } from "../writer.ts";
import { EDITED_FILES, LIVE_FILES, recordTrialRuns } from "./rollout.ts";
import { startStaging } from "./staging.ts";

/** The commit that the examples show and revert. */
export const SHOWN_REVISION = 42;

const project = "shop";
const list = "inbox";

export async function startShop(): Promise<Reins> {
  const reins = await startReins();
  const write = writerFor(reins);
  await write("setGlobalOverride", { model: "sonnet", instructions: "Be brief." });
  await write("saveProject", { key: project });
  await write("saveList", { project, key: list });
  await write("setListOverride", {
    project,
    list,
    agent: { blueprint: "researcher" },
    model: "opus",
    instructions: "Cite your sources.",
    values: [{ blueprint: "researcher", set: { researchIntervalMs: 600_000 } }],
  });
  await write("setTaskOverride", { project, list, task: "T-42", model: "haiku" });
  const { secret } = await write("createToken", { name: "release-bot", role: "EDITOR" }, "secret");

  let revision = 0;
  for (let task = 1; revision < SHOWN_REVISION - 1; task++) {
    ({ revision } = await write("saveTask", { project, list, key: `t${task}` }));
  }
  await writerFor(reins, secret)("setListOverride", {
    project,
    list,
    model: "haiku",
    note: "Cheaper for triage",
  });
  return reins;
}

/** Fills the reader's folder with the files that the examples name. */
export async function furnish(folder: string, reins: Reins): Promise<void> {
  await writeFiles(folder, {
    ".reins/admin-token": reins.token,
    "agents/release-notes.md": agentFile("release-notes"),
    "agents/team/reviewer.md": agentFile("reviewer"),
    "agents/triage.md": agentFile("triage"),
    "vendor/agents/translator.md": agentFile("translator"),
    "src/agents.ts": codeAgent("You help.", 100),
  });
}

type Prelude = (scene: {
  folder: string;
  env: Record<string, string>;
  reins: Reins;
  shell: (script: string) => Promise<unknown>;
}) => Promise<void>;

/** What has to happen before a command does what the manual shows, by how the command begins. */
const PRELUDES: Record<string, Prelude> = {
  // It opens a database in the reader's folder.
  async "reins backup"({ shell }) {
    await shell("reins serve");
  },

  "reins check": ({ folder }) =>
    writeFiles(folder, { "agents/team/reviewer.md": agentFile("reviewer", "contract: review.md\n") }),

  async "reins push"({ folder, shell }) {
    await shell("reins push agents");
    await writeFiles(folder, {
      "agents/team/reviewer.md": `${agentFile("reviewer", "model: opus\n")}Be kind.`,
    });
  },

  async "reins propose agents reins.yaml --title"({ folder, reins, shell }) {
    await writeFiles(folder, LIVE_FILES);
    await shell("reins push agents; reins apply reins.yaml");
    await writeFiles(folder, { ...EDITED_FILES, ...(await authorsToken(reins)) });
  },
  async "reins snippet set tone - --proposal"({ folder, reins }) {
    await writeFiles(folder, await authorsToken(reins));
  },
  "reins propose agents reins.yaml --prune": ({ folder }) => writeFiles(folder, EDITED_FILES),
  "reins status 1": ({ reins }) => recordTrialRuns(reins),

  async "reins promote"({ env }) {
    const staging = await startStaging();
    Object.assign(env, { STAGING: staging.url, REINS_FROM_TOKEN: staging.token });
  },

  "reins runs --project": ({ reins }) => recordTwoRuns(reins),
  "reins stats --project": ({ reins }) => recordTwoRuns(reins),

  async "reins register src/agents.ts --dry-run"({ folder, reins, shell }) {
    await shell("reins register src/agents.ts");
    const values = [{ blueprint: "support", set: { limit: 50 } }];
    await writerFor(reins)("setListOverride", { project, list, agent: { blueprint: "support" }, values });
    await writeFiles(folder, { "src/agents.ts": codeAgent("You help, kindly.", 10) });
  },
};

export function preludeOf(command: string): Prelude | undefined {
  return Object.entries(PRELUDES).find(([start]) => command.startsWith(start))?.[1];
}

/** Takes the admin token's place in the reader's folder, so that the admin can approve what is proposed there. */
async function authorsToken(reins: Reins): Promise<Record<string, string>> {
  const { secret } = await writerFor(reins)("createToken", { name: "Author", role: "DEPLOYER" }, "secret");
  return { ".reins/admin-token": secret };
}

/** In a project of their own, apart from the runs of other examples. The keys make a second call store nothing more. */
async function recordTwoRuns(reins: Reins): Promise<void> {
  const write = writerFor(reins);
  await write("saveProject", { key: "blog" });
  const { effectiveConfig } = await reins.query(
    `{ effectiveConfig(project: "blog", blueprint: "researcher") { revision templateHash } }`,
  );
  const run = (idempotencyKey: string, secondsAgo: number, result: object): object => ({
    ...effectiveConfig,
    ...result,
    project: "blog",
    blueprint: "researcher",
    idempotencyKey,
    startedAt: new Date(Date.now() - secondsAgo * 1000),
    finishedAt: new Date(),
  });
  await write("recordRuns", {
    runs: [
      run("found", 8, {
        outcome: "SUCCEEDED",
        title: "Find sources",
        usage: [{ inputTokens: 12_400, outputTokens: 610, cost: 0.042 }],
        scores: [{ name: "helpful", value: 0.9 }],
      }),
      run("timed-out", 2, { outcome: "FAILED", error: { name: "Timeout", message: "No answer" } }),
    ],
  });
}

function agentFile(name: string, more = ""): string {
  return `---\nname: ${name}\ndescription: An example.\n${more}---\n\nYou help.\n`;
}

function codeAgent(prompt: string, most: number): string {
  return `import { defineAgent } from "@reins/agent-defs";
    import { z } from "zod";
    const settings = z.object({ limit: z.int().max(${most}).default(5) });
    export const support = defineAgent({ key: "support", name: "Support", prompt: "${prompt}", settings });`;
}

export async function writeFiles(folder: string, files: Record<string, string>): Promise<void> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), text);
  }
}
