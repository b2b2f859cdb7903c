import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { createClient } from "@reins/client";
import type { Reins } from "@reins/testkit";
import { PROJECTS } from "../large-site.ts";
import { microsecondsEach, READS, scopes } from "./client.ts";
import { race } from "./race.ts";
import { hotTasks, rate, repeated } from "./reads.ts";
import { asWorker, bodyOf, post, range, READ_FOR_SUBJECT, scopeOf, type Target } from "./requests.ts";
import { figure, type Row } from "./table.ts";
import { addProposals, PERCENT, TRIED_TEXT, withCopyOf } from "./trial-site.ts";
import { load } from "./wrk.ts";

const WRITE =
  "mutation ($input: SetProjectOverrideInput!) { setProjectOverride(input: $input) { errors { message } } }";

/** Two servers with the same site, of which one also has 20 trials and 200 open proposals. */
export function measureTrials(plain: Reins): Promise<Row[]> {
  return withCopyOf(plain, async (tried) => {
    await addProposals(tried);
    const [triedWorker, plainWorker] = [await asWorker(tried), await asWorker(plain)];
    return [
      await measureReads(triedWorker, plainWorker),
      await measureWrite(tried, plain),
      await measureClient(triedWorker, plainWorker),
    ];
  });
}

function checkShare(prompts: (string | null)[]): void {
  const percent = (100 * prompts.filter((it) => it?.includes(TRIED_TEXT)).length) / prompts.length;
  assert.ok(Math.abs(percent - PERCENT) < 8, `${percent}% of the subjects got the trial.`);
}

async function measureReads(tried: Target, plain: Target): Promise<Row> {
  const bodies = hotTasks.map((task) =>
    bodyOf(READ_FOR_SUBJECT, { ...scopeOf(task), subject: "customer-SERIAL" }),
  );
  // Each scope has two answers to be kept, which takes longer than the race's own first round.
  await load(tried, bodies, { seconds: 10 });
  const [ours = 0, theirs = 0] = await race([() => rate(tried, bodies), () => rate(plain, repeated)]);
  const answers: string[] = [];
  for (const [index, body] of bodies.entries())
    answers.push(await post(tried, body.replace("SERIAL", `${index}`)));
  checkShare(answers);
  return {
    what: "repeated reads under a trial, with a new subject each time",
    reins: figure(ours, "/s"),
    baseline: `no trial, ${figure(theirs, "/s")}`,
    result: ours / theirs,
    goal: { atLeast: 0.5 },
  };
}

async function measureWrite(tried: Reins, plain: Reins): Promise<Row> {
  const bodies = range(PROJECTS, (index) =>
    bodyOf(WRITE, { input: { project: `p${index}`, instructions: "Edit SERIAL." } }),
  );
  async function millisecondsEach(reins: Reins): Promise<number> {
    const revision = async (): Promise<number> =>
      (await reins.query<{ revision: number }>("{ revision }")).revision;
    const before = await revision();
    const { requests, perSecond } = await load(reins, bodies, { seconds: 3, connections: 1 });
    assert.ok((await revision()) - before >= requests, "Some writes made no commit.");
    return 1000 / perSecond;
  }
  const [ours = 0, theirs = 0] = await race([tried, plain].map((reins) => () => millisecondsEach(reins)));
  return {
    what: "a write of a project's override",
    reins: figure(ours, " ms"),
    baseline: `no proposal, ${figure(theirs, " ms")}`,
    result: ours / theirs,
    goal: { atMost: 1.5 },
  };
}

async function measureClient(triedWorker: Target, plainWorker: Target): Promise<Row> {
  const [tried, plain] = [createClient(triedWorker), createClient(plainWorker)];
  const subjects = range(READS, (index) => `customer-${index}`);
  try {
    const configs = await Promise.all(
      scopes.map((scope, index) => tried.config({ ...scope, subject: subjects[index] })),
    );
    assert.ok(
      configs.every(({ trial }) => trial),
      "A scope is under no trial.",
    );
    checkShare(configs.map(({ systemPrompt }) => systemPrompt));
    await Promise.all(scopes.map((scope) => plain.config(scope)));

    const reads: Parameters<typeof microsecondsEach>[0][] = [
      ({ project, task }, serial) => tried.config({ project, task, subject: subjects[serial] }),
      ({ project, task }, serial) => {
        hash("sha256", `12:${subjects[serial]}`);
        return plain.config({ project, task });
      },
    ];
    // The turn lets the sockets answer pings, which a loop of resolved promises never does.
    const [ours = 0, theirs = 0] = await race(
      reads.map((read) => () => nextTurn().then(() => microsecondsEach(read))),
    );
    return {
      what: "a warm read in the client under a trial, with a subject",
      reins: figure(ours, " µs"),
      baseline: `with neither, plus one SHA-256, ${figure(theirs, " µs")}`,
      result: ours / theirs,
      goal: { atMost: 2 },
    };
  } finally {
    await Promise.all([tried.close(), plain.close()]);
  }
}
