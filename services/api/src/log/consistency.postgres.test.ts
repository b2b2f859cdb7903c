import { sized } from "@reins/testkit";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sharedPair } from "../../test/pair.ts";
import { randomWrites, REQUESTS, setUpWorld } from "../../test/random-writes.ts";
import { metricsOf, Scene, times } from "../../test/scene.ts";

const { near, far } = sharedPair();

const SEED = 7;
const WRITES = sized(24, 100);
const FIELDS = `revision hash enabled model systemPrompt basePrompt instructions values workingDir commitType
  agent { blueprintKey blueprintVersion profileKey } problems { code }
  origins { path candidates { value used locked layer { kind key revision } } }`;

const RIGHTS = [
  { role: "ADMIN" },
  { role: "VIEWER", hidePrompts: true },
  { role: "VIEWER" },
  { role: "RUNNER", projects: ["north"] },
  { role: "RUNNER", projects: ["south"], hidePrompts: true },
];

/** Few enough to be asked again and again, so that the caches answer. */
const ASKED = REQUESTS.filter((_request, index) => index % 4 === 0);

const picks = (seed, values) => fc.sample(fc.noBias(fc.constantFrom(...values)), { seed, numRuns: 500 });

/** Null for what doesn't exist, or not for this token. */
function read(scene, request) {
  return scene.config(request, FIELDS).catch((error) => {
    if (error.errors?.[0].extensions.code === "NOT_FOUND") return null;
    throw error;
  });
}

const withoutRevision = (config) => config && { ...config, revision: null };

it("under random writes and reads, each token's every answer is the one that the log gives it", async () => {
  const versions = await setUpWorld(near);
  const secrets = [];
  for (const rights of RIGHTS) secrets.push((await near.token(rights)).secret);
  const servers = [near, far].map(({ reins }) => secrets.map((secret) => new Scene(reins, secret)));
  const pushes = ASKED.filter(({ project, list }) => project === "north" && !list).map((request, index) => {
    const token = index % 4;
    return { request, token, configs: servers[index % 2][token].watchConfig(request, FIELDS) };
  });
  for (const push of pushes) push.last = await push.configs.next();

  /** `asOf` reads the log, and no cache. */
  const truths = new Map();
  function truth(token, request, asOf) {
    const key = JSON.stringify([token, request, asOf]);
    if (!truths.has(key)) truths.set(key, read(servers[0][token], { ...request, asOf }));
    return truths.get(key);
  }

  /** Each must be right at its own revision, and at one from `floor` on. */
  const seen = [];
  const acknowledged = [await near.revision(), await far.revision()];
  let isWriting = true;
  async function observe(server, token, request, atLeast) {
    const floor = atLeast ?? acknowledged[server];
    const answer = await read(servers[server][token], atLeast ? { ...request, atLeast } : request);
    seen.push({ token, request, answer, floor });
  }

  const writes = randomWrites({ seed: SEED, count: WRITES, versions, without: ["deleteProject"] });
  const writing = times(4, async (writer) => {
    const server = writer % 2;
    const requests = picks(SEED + writer, ASKED);
    for (const [index, { name, input }] of writes.entries()) {
      if (index % 4 !== writer) continue;
      const { revision } = await [near, far][server].attempt(name, input);
      if (revision === null) continue;
      acknowledged[server] = Math.max(acknowledged[server], revision);
      await Promise.all([
        observe(server, 0, requests[index]),
        observe(1 - server, 0, requests[index], revision),
      ]);
    }
  }).finally(() => (isWriting = false));
  const reading = times(2, async (server) => {
    for (const request of picks(SEED + 10 + server, ASKED)) {
      // The same bytes from every token, and then again.
      for (let round = 0; round < 2 && isWriting; round++)
        await times(RIGHTS.length, (token) => observe(server, token, request));
    }
  });
  await Promise.all([writing, reading]);

  const newest = await near.revision();
  async function check({ token, request, answer, floor }) {
    if (answer === null) {
      let revision = floor;
      while (revision <= newest && (await truth(token, request, revision)) !== null) revision++;
      expect(revision, `${JSON.stringify(request)} exists for token ${token}`).toBeLessThanOrEqual(newest);
      return;
    }
    expect(answer).toEqual(await truth(token, request, answer.revision));
    if (answer.revision < floor)
      expect(withoutRevision(answer)).toEqual(withoutRevision(await truth(token, request, floor)));
  }
  await times(8, async () => {
    while (seen.length > 0) await check(seen.pop());
  });

  for (const { token, request, configs, last: first } of pushes) {
    const final = withoutRevision(await truth(token, request, newest));
    for (let last = first; JSON.stringify(withoutRevision(last)) !== JSON.stringify(final);) {
      const next = await configs.next();
      expect(next.revision).toBeGreaterThan(last.revision);
      expect(next).toEqual(await truth(token, request, next.revision));
      last = next;
    }
  }

  for (const scene of [near, far]) {
    const metrics = await metricsOf(scene);
    for (const cache of ["answers", "layers"])
      expect(metrics[`reins_cache_hits_total{cache="${cache}"}`]).toBeGreaterThan(20);
  }
}, 300_000);

it("a project that is deleted and made anew keeps nothing in the other server's caches, for any token", async () => {
  const project = await near.project();
  await near.write("setListOverride", { project, list: "inbox", instructions: "Old." });
  const holder = new Scene(
    far.reins,
    (await near.token({ role: "VIEWER", projects: [project], hidePrompts: false })).secret,
  );
  const request = { project, task: "t1" };
  const before = await far.config({ ...request, atLeast: await near.revision() }, "instructions");
  for (const scene of [far, holder]) expect(await scene.config(request, "instructions")).toEqual(before);

  await near.write("deleteProject", { key: project, force: true });
  await near.project(project);
  await far.config({ atLeast: await near.revision() });
  expect(before.instructions).toContain("Old.");
  expect((await far.config(request, "instructions")).instructions ?? "").not.toContain("Old.");
  await expect(holder.config(request, "instructions")).rejects.toThrow(/doesn't exist|revoked/);
});
