import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { endsWith, metricsOf, sharedScene, times } from "../../test/scene.ts";

const scene = sharedScene();

const DECLARED = "($project: ID, $task: ID, $subject: String, $variables: JSONObject)";
const ASKED = "effectiveConfig(project: $project, task: $task, subject: $subject, variables: $variables)";
const TEXTS = `hash templateHash model workingDir systemPrompt problems { code path }
  promptParts { segments { text snippetKey } } messages { content } origins { candidates { layer { kind key } } }`;
const FIELDS = `${TEXTS} trial { arm controlConfig { ${TEXTS} } trialConfig { ${TEXTS} } }`;
const SHARED = `query ${DECLARED} { ${ASKED} { ${FIELDS} } }`;

const hits = async () => (await metricsOf(scene))['reins_cache_hits_total{cache="answers"}'];

/** An answer to two root fields is never shared, and no text is sent twice. */
async function executed(reader, request) {
  const query = `query ${DECLARED} { ${ASKED} { ${FIELDS} } __typename } # ${randomUUID()}`;
  return (await reader.query(query, request)).effectiveConfig;
}

/** Tasks `t1` and `t2` in one list, `own` beside them with an override, and `t3` in another. */
async function world(prompt = "Help {who} with {{> tone}}{what}.") {
  const project = await scene.project();
  await scene.write("saveSnippet", { key: "tone", text: "care for {who}" });
  const messages = [{ role: "USER", content: '{"ask": "{what}"}' }];
  const { key: blueprint } = await scene.register({ prompt, messages, variables: ["who"], model: "opus" });
  await scene.write("setProjectOverride", { project, agent: { blueprint }, instructions: "Greet {who}." });
  await scene.write("saveList", { project, key: "later", workingDir: "/srv/later" });
  await scene.write("saveTask", { project, key: "t2", list: "inbox" });
  await scene.write("saveTask", { project, key: "t3", list: "later" });
  await scene.write("setTaskOverride", { project, task: "own", list: "inbox", model: "sonnet" });
  return { project, blueprint };
}

it("a shared answer is the one that an execution gives, whatever has changed", async () => {
  const { project, blueprint } = await world();
  const proposal = await scene.propose({}, ["saveProfile", { blueprint, instructions: "Ask {who} first." }]);
  await scene.try(proposal, { percent: 50 });
  const customer = await scene.as({ role: "VIEWER", projects: [project] });

  const task = fc.constantFrom("t1", "t2", "t3", "own", "never stored");
  const value = fc.constantFrom("Ada", 'a "b"\\\n', "{what}", "$&", "é🙂", "", 0, 1e21 / 1e9, false);
  const variables = fc.oneof(
    fc.constant(null),
    fc.record({ who: value, what: value }),
    fc.record({ what: value }),
  );
  const read = fc.record({ task, variables, subject: fc.constantFrom(null, null, "ada", "bo", "cy") });
  const edit = fc.oneof(
    fc
      .record({
        key: task.filter((it) => it !== "never stored"),
        list: fc.constantFrom("inbox", "later", null),
      })
      .map((it) => ["saveTask", it]),
    fc
      .record({ task: fc.constantFrom("t2", "own"), model: fc.constantFrom("haiku", null) })
      .map((it) => ["setTaskOverride", it]),
    fc
      .record({ instructions: fc.constantFrom("{who}", null) })
      .map((it) => ["setListOverride", { list: "inbox", ...it }]),
  );
  const round = fc.tuple(edit, fc.array(read, { minLength: 20, maxLength: 20 }));

  const before = await hits();
  for (const [index, [[name, input], reads]] of fc.sample(round, { seed: 20, numRuns: 8 }).entries()) {
    const reader = index % 4 === 3 ? customer : scene;
    await scene.write(name, { project, ...input });
    for (const request of reads.map((it) => ({ project, ...it }))) {
      const expected = await executed(reader, request);
      // The first may be executed with its own values, and the second with markers.
      for (const { effectiveConfig } of await times(3, () => reader.query(SHARED, request)))
        expect(effectiveConfig, JSON.stringify(request)).toEqual(expected);
    }
  }
  expect((await hits()) - before).toBeGreaterThan(160);
});

it("a task that has moved gets its new list's answer, with a revision at which it was there", async () => {
  const { project } = await world();
  await scene.config({ project, task: "t3" }, "workingDir revision");
  const { revision } = await scene.write("saveTask", { project, key: "t1", list: "later" });
  const before = await hits();
  expect(await scene.config({ project, task: "t1" }, "workingDir revision")).toEqual({
    workingDir: "/srv/later",
    revision,
  });
  expect(await hits()).toBe(before + 1);
});

it("input that an execution refuses is refused, though a read that is alike was answered", async () => {
  const { project } = await world(`{what}`.repeat(20_000));
  const query = `query ${DECLARED} { ${ASKED} { hash } }`;
  const good = { project, task: "t1", subject: "ada", variables: { what: "x" } };
  for (const what of ["a", "b", "c"]) {
    const request = { ...good, variables: { what } };
    expect((await scene.query(query, request)).effectiveConfig.hash).toBe(
      (await executed(scene, request)).hash,
    );
  }
  const small = { ...good, project: (await world()).project };
  for (const what of ["a", "b", "c"]) await scene.query(query, { ...small, variables: { what } });

  const refusals = [
    [{ ...good, variables: { what: "x".repeat(200) } }, "LIMIT_EXCEEDED"],
    [{ ...small, variables: { what: "a\0" } }, "BAD_USER_INPUT"],
    [{ ...small, variables: { what: "\ud800" } }, "BAD_USER_INPUT"],
    [{ ...small, variables: { what: 2 ** 60 } }, "BAD_USER_INPUT"],
    [{ ...small, variables: { what: {} } }, "BAD_USER_INPUT"],
    [{ ...small, subject: " " }, "BAD_USER_INPUT"],
    [{ ...small, task: "t".repeat(300) }, "LIMIT_EXCEEDED"],
  ];
  for (const [request, code] of refusals)
    expect(await scene.reins.request(query, request)).toMatchObject(endsWith(code));
});

it("values fit a prompt that markers in their place would take past its limit, in an arm that isn't asked for", async () => {
  const { project, blueprint } = await world();
  const instructions = "{who}".repeat(50_000);
  await scene.try(await scene.propose({}, ["saveProfile", { blueprint, instructions }]), { percent: 1 });
  const query = `query ${DECLARED} { ${ASKED} { instructions } }`;
  for (const who of ["a", "b", "c"]) {
    const { effectiveConfig } = await scene.query(query, { project, variables: { who } });
    expect(effectiveConfig.instructions).toBe(`Greet ${who}.`);
  }
});

/** Reads of the next revision, one with each token. Each is under way before the next is sent, so they wait for the first. */
async function readsAhead(project, tokens) {
  const query = `query ($subject: String) {
    effectiveConfig(project: "${project}", subject: $subject, atLeast: ${(await scene.revision()) + 1}) { model } }`;
  const answers = [];
  for (const token of tokens) {
    answers.push(scene.reins.request(query, { subject: "ada" }, { token }));
    await scene.reins.request("{ revision }", {}, { token });
  }
  return answers;
}

it("a token that is revoked while it waits for another's answer doesn't get that", async () => {
  const project = await scene.project();
  const [kept, revoked] = await times(2, (index) => scene.token({ name: `Worker ${index}`, role: "RUNNER" }));
  const [first, second] = await readsAhead(project, [kept.secret, revoked.secret]);
  await scene.write("revokeToken", { id: revoked.id });

  expect((await first).errors).toBeUndefined();
  expect(await second).toMatchObject(endsWith("UNAUTHENTICATED"));
});

it("reads that wait for one that fails are then executed side by side", async () => {
  const project = await scene.project();
  const [first, ...others] = await readsAhead(project, await times(3, () => scene.reins.token));
  await first;
  await Promise.race(others);
  // One that had only now been started would see this revision.
  await scene.project();
  for (const answer of await Promise.all(others)) expect(answer).toMatchObject(endsWith("UNKNOWN_REVISION"));
});

it("subscribers to the tasks of one list share an execution, and each hears only of its own changes", async () => {
  const { project } = await world();
  const keys = await times(20, (index) => `card-${index}`);
  await scene.write("syncBoard", { project, lists: [], tasks: keys.map((key) => ({ key, list: "inbox" })) });
  const watchers = keys.map((task) =>
    scene.watchConfig({ project, task, variables: { who: task } }, "model instructions"),
  );
  const heard = () => Promise.all(watchers.map((watcher) => watcher.next()));
  const configs = (model) => keys.map((key) => ({ model, instructions: `Greet ${key}.` }));
  expect(await heard()).toEqual(configs("opus"));

  const loads = async () => {
    const metrics = await metricsOf(scene);
    return (
      metrics['reins_cache_hits_total{cache="layers"}'] + metrics['reins_cache_misses_total{cache="layers"}']
    );
  };
  const before = await loads();
  await scene.write("setListOverride", { project, list: "inbox", model: "haiku" });
  expect(await heard()).toEqual(configs("haiku"));
  expect((await loads()) - before).toBeLessThanOrEqual(2);

  await scene.write("setListOverride", { project, list: "inbox", parameters: { set: { temperature: 1 } } });
  await scene.write("setTaskOverride", { project, task: "card-0", model: "sonnet" });
  expect(await watchers[0].next()).toEqual(configs("sonnet")[0]);
  await scene.write("setTaskOverride", { project, task: "card-0", model: null });
  await watchers[0].next();
  await scene.write("setListOverride", { project, list: "inbox", model: null });
  expect(await heard()).toEqual(configs("opus"));
});
