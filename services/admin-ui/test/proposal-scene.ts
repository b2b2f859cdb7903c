import { armOf } from "@reins/prompt/arm";
import type { Reins } from "@reins/testkit";
import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import { test as base } from "./console.ts";
import type { Shop } from "./shop.ts";
import { mintToken } from "./tokens.ts";

type Input = Record<string, unknown>;
type Arm = "CONTROL" | "TRIAL";

/** A proposal of one project, which rewords its instructions. */
export class TestProposal {
  number = 0;
  /** The tokens of two editors of that project. */
  author = "";
  reviewer = "";

  constructor(
    private readonly reins: Reins,
    private readonly shop: Shop,
  ) {}

  async create(title = "Warmer answers"): Promise<this> {
    const { reins, shop } = this;
    this.author = (await mintToken(reins, { name: "Ann", projects: [shop.key] })).secret;
    this.reviewer = (await mintToken(reins, { name: "Ben", projects: [shop.key] })).secret;
    const { proposal } = await this.#send(
      "saveProposal",
      { project: shop.key, title },
      "proposal { number }",
    );
    this.number = proposal.number;
    await this.edit({ instructions: "Answer in a warm and short way." });
    return this;
  }

  /** Writes the project's override into it, as its author. */
  edit(fields: Input): Promise<unknown> {
    return this.write("setProjectOverride", { project: this.shop.key, ...fields });
  }

  /** Sends a mutation that takes a `proposal`, as its author unless a token is given. */
  write(mutation: string, input: Input = {}, token?: string): Promise<unknown> {
    return this.#send(mutation, { proposal: this.number, ...input }, "", token);
  }

  async approve(): Promise<void> {
    const { revision } = await this.read("revision");
    await this.write("reviewProposal", { verdict: "APPROVE", expectedRevision: revision }, this.reviewer);
  }

  async read(fields: string) {
    return (await this.reins.query(`{ proposal(number: ${this.number}) { ${fields} } }`)).proposal;
  }

  /** Records one run each for this many new subjects in either arm of its trial. */
  async recordUnits(count: number, runOf: (arm: Arm, index: number) => Input): Promise<void> {
    const project = this.shop.key;
    const { effectiveConfig } = await this.reins.query(`{ effectiveConfig(project: "${project}") {
      revision trial { percent CONTROL: controlConfig { templateHash } TRIAL: trialConfig { templateHash } }
    } }`);
    const { revision, trial } = effectiveConfig;
    const at = new Date().toISOString();
    const runs = (["CONTROL", "TRIAL"] as const).flatMap((arm) =>
      Array.from({ length: count }, (_, index) => {
        let subject = randomUUID();
        while (armOf({ proposal: this.number, percent: trial.percent }, subject) !== arm)
          subject = randomUUID();
        const run = { project, revision, subject, idempotencyKey: subject, startedAt: at, finishedAt: at };
        return { ...run, ...trial[arm], outcome: "SUCCEEDED", ...runOf(arm, index) };
      }),
    );
    await this.#send("recordRuns", { runs }, "", this.reins.token);
  }

  async #send(mutation: string, input: Input, selection: string, token = this.author) {
    const type = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
    const query = `mutation($input: ${type}!) { result: ${mutation}(input: $input) { errors { message } ${selection} } }`;
    const { data, errors } = await this.reins.request(query, { input }, { token });
    expect(errors ?? data.result.errors).toEqual([]);
    return data.result;
  }
}

interface Fixtures {
  proposal: TestProposal;
  /** Embeds the proposal's page with a token, and waits for its changes. */
  showAs(token: string): Promise<void>;
}

export const test = base.extend<Fixtures>({
  async proposal({ reins, shop }, use) {
    await shop.write("setProjectOverride", { instructions: "Answer in a plain and short way." });
    await use(await new TestProposal(reins, shop).create());
  },
  async showAs({ page, embed, proposal }, use) {
    await use(async (token) => {
      await embed(`<reins-proposals proposal="${proposal.number}" token="${token}"></reins-proposals>`);
      await page.getByRole("heading", { name: "Changes" }).waitFor();
    });
  },
});
