import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { connectTo, newProject, newProposal, newToken, startShared, write } from "./scene.ts";

const [GOOD, BAD] = ["Check the order first.", "Guess."];

const reins = await startShared();
const replicas = [reins, await reins.replica()];

/** A project with an agent of its own, and a trial of another prompt for that. */
async function scene(trial) {
  const [project, proposal] = [await newProject(reins), await newProposal(reins)];
  const agent = { key: `a-${project}`, name: "Support", path: `${project}.md` };
  await write(reins, "registerBlueprint", { ...agent, prompt: GOOD });
  await write(reins, "setProjectOverride", { project, agent: { blueprint: agent.key } });
  await write(reins, "registerBlueprint", { ...agent, prompt: BAD, proposal });
  await write(reins, "setTrial", { proposal, ...trial });
  return { project, proposal };
}

test("a subject has one arm on both replicas, in their clients and after a restart, and stays in as the percent goes up", async () => {
  const { project, proposal } = await scene({ percent: 20 });
  const subjects = Array.from({ length: 30 }, (_, index) => `Kundin-${index}-ü`);
  const query = `query ($project: ID, $subject: String) {
    effectiveConfig(project: $project, subject: $subject) { systemPrompt }
  }`;
  const connectReaders = () =>
    replicas.flatMap((replica) => {
      const { client } = connectTo(replica);
      return [
        async (subject) => (await replica.query(query, { project, subject })).effectiveConfig,
        (subject) => client.config({ project, subject }),
      ];
    });
  let readers = connectReaders();
  async function inTrialBy(read) {
    const configs = await Promise.all(subjects.map(read));
    return subjects.filter((_, index) => configs[index].systemPrompt === BAD);
  }
  async function agreed() {
    const expected = await inTrialBy(readers[0]);
    for (const read of readers) await expect.poll(() => inTrialBy(read)).toEqual(expected);
    return expected;
  }

  const few = await agreed();
  expect(few.length).toBeGreaterThan(0);
  await reins.restart();
  readers = connectReaders();
  expect(await agreed()).toEqual(few);

  await write(reins, "setTrial", { proposal, percent: 60 });
  const more = await agreed();
  expect(more).toEqual(expect.arrayContaining(few));
  expect(more.length).toBeGreaterThan(few.length);
  expect(more.length).toBeLessThan(subjects.length);
});

// It comes last, as it ends both servers.
test("a guard stops a prompt that takes failures from 5% to 15%, once, and 200 workers go back to the control", async () => {
  const guards = [{ metric: "failureRate" }];
  const { project, proposal } = await scene({ percent: 25, guards });
  const { token } = await newToken(reins);
  const workers = Array.from({ length: 200 }, (_, index) =>
    connectTo(replicas[index % 2], { token, timeoutMs: 60_000 }),
  );
  const chance = (subject) =>
    createHash("sha256").update(`seed ${subject}`).digest().readUInt32BE() / 2 ** 32;

  /** The different values that `read` gives for the workers' eight customers each. */
  async function forEachCustomer(read) {
    const reads = workers.flatMap(({ client }, index) =>
      Array.from({ length: 8 }, (_, chat) => read(client, { project, subject: `customer-${index}-${chat}` })),
    );
    return new Set(await Promise.all(reads));
  }
  const served = (pick) => forEachCustomer(async (client, scope) => pick(await client.config(scope)));
  const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 200 });
  const readTrial = async () =>
    (await reins.query(`{ proposal(number: ${proposal}) { trial { end reason } } }`)).proposal.trial;

  await eventually(() => served(({ trial }) => trial?.proposal)).toEqual(new Set([proposal]));
  const prompts = await forEachCustomer((client, scope) =>
    client.recordRun(scope, ({ config: { systemPrompt }, setOutcome }) => {
      if (chance(scope.subject) < (systemPrompt === BAD ? 0.15 : 0.05)) setOutcome("FAILED");
      return systemPrompt;
    }),
  );
  expect(prompts).toEqual(new Set([GOOD, BAD]));

  await eventually(readTrial).toEqual({ end: "GUARD", reason: expect.stringMatching(/failure/i) });
  await eventually(() => served(({ systemPrompt }) => systemPrompt)).toEqual(new Set([GOOD]));
  const counted = () => reins.sql("select count(*)::int from reins.runs where arm is not null");
  await eventually(counted).toEqual([{ count: 1600 }]);

  // A server ends only after its look at the guards, so a second stop would be in the log by then.
  await Promise.all(workers.map(({ client }) => client.close()));
  await Promise.all(replicas.map((replica) => replica.kill()));
  expect(await reins.sql("select note from reins.commits where actor = 'guards'")).toEqual([
    { note: expect.stringMatching(/^A guard stopped it/) },
  ]);
}, 180_000);
