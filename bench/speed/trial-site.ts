import { randomBytes } from "node:crypto";
import { queryPostgres, startReins, type Reins } from "@reins/testkit";
import { PROJECTS, write } from "../large-site.ts";

const TRIALS = 20;
const OPEN_PROPOSALS = 200;
export const PERCENT = 50;
export const TRIED_TEXT = "Be very careful.";
export const SCORE = "helpful";

/** Runs `work` with a second server, on a copy of the database. Both servers have just started. */
export async function withCopyOf<Result>(
  reins: Reins,
  work: (copy: Reins) => Promise<Result>,
): Promise<Result> {
  const postgres = process.env.REINS_TEST_DATABASE_URL ?? "";
  const url = new URL(reins.databaseUrl ?? "");
  const name = `reins_bench_${randomBytes(8).toString("hex")}`;
  await reins.kill();
  await queryPostgres(postgres, `create database ${name} template ${url.pathname.slice(1)}`);
  url.pathname = name;
  let copy: Reins | undefined;
  try {
    await reins.restart();
    copy = await startReins({
      database: "postgres",
      env: { NODE_ENV: "production", REINS_DATABASE_URL: url.href },
    });
    return await work(copy);
  } finally {
    await copy?.stop();
    await queryPostgres(postgres, `drop database ${name} with (force)`);
  }
}

/**
 * Every trial is served in all projects, so each request has 20 to look through, and one of them changes its agent's
 * profile. Two open proposals hold each project's override.
 */
export async function addProposals(reins: Reins): Promise<void> {
  async function open(title: string): Promise<number> {
    const { saveProposal } = await reins.query<{ saveProposal: { proposal: { number: number } } }>(
      "mutation ($title: String) { saveProposal(input: { title: $title }) { proposal { number } } }",
      { title },
    );
    return saveProposal.proposal.number;
  }

  for (let index = 0; index < TRIALS; index++) {
    const proposal = await open(`Trial ${index}`);
    for (let agent = index; agent < PROJECTS; agent += TRIALS)
      await write(reins, "saveProfile", { proposal, blueprint: `agent-${agent}`, instructions: TRIED_TEXT });
    const guards = [{ metric: "failureRate" }, { metric: `score:${SCORE}` }];
    await write(reins, "setTrial", { proposal, percent: PERCENT, guards });
  }
  for (let index = 0; index < OPEN_PROPOSALS; index++) {
    const input = { project: `p${index % PROJECTS}`, instructions: `Idea ${index}.` };
    await write(reins, "setProjectOverride", { ...input, proposal: await open(`Idea ${index}`) });
  }
}
