import fc from "fast-check";
import { objectOf } from "./scene.ts";

// A small world in which random writes keep running into each other. They reach the global layers, so a test
// that makes them needs a server of its own.

const PROJECTS = ["north", "south"];
const LISTS = ["inbox", "later"];
const TASKS = ["t1", "t2", "t3"];
const AGENTS = ["ant", "bee"];
const MODELS = ["opus", "sonnet", "haiku"];

const SETTINGS = objectOf({
  depth: { type: "integer", default: 1 },
  judge: { type: "string", default: "haiku", "x-ui": { widget: "model" } },
  cache: objectOf({ size: { type: "integer" }, shared: { type: "boolean" } }),
});

/** Pushed files, so that no heartbeat decides which is current. Both versions take the same settings. */
const agentVersion = (key, isSecond) => ({
  key,
  name: key,
  path: `${key}.md`,
  prompt: `You are ${key}${isSecond ? ", improved" : " {{> tone}}"}.`,
  parameters: isSecond ? { seed: 1 } : {},
  model: key === "ant" ? "opus" : null,
  settingsSchema: SETTINGS,
});

/** Stores the agents, projects, lists and tasks that the writes name. Returns each agent's versions. */
export async function setUpWorld(scene) {
  const versions = await registerAgents(scene);
  for (const project of PROJECTS) {
    await scene.write("saveProject", { key: project });
    for (const key of LISTS) await scene.write("saveList", { project, key });
    for (const [index, key] of TASKS.entries())
      await scene.write("saveTask", { project, key, list: LISTS[index] });
  }
  return versions;
}

/** The agents alone, with the first version of each current. */
export async function registerAgents(scene) {
  const versions = {};
  for (const key of AGENTS) {
    const second = await scene.register(agentVersion(key, true));
    versions[key] = [(await scene.register(agentVersion(key, false))).version, second.version];
  }
  return versions;
}

const oneOf = (values) => fc.constantFrom(...values);
const orNull = (arbitrary) => fc.option(arbitrary, { freq: 4 });
const input = (required, optional = {}) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const [project, list, task, blueprint] = [PROJECTS, LISTS, TASKS, AGENTS].map(oneOf);
const profile = oneOf(["default", "default", "fast"]);
const snippet = oneOf(["tone", "policy"]);
const text = oneOf(["", "Kindly.", "Briefly.", "By the book: {{> tone}}"]);
const force = fc.constant(true);
const layer = {
  model: orNull(oneOf(MODELS)),
  fallbackModels: orNull(fc.subarray(MODELS, { maxLength: 2 })),
  parameters: oneOf([
    { set: { seed: 2 } },
    { set: { seed: null, topK: 1 } },
    { set: { providerOptions: { openai: { store: true } } }, unset: ["/seed"] },
    null,
  ]),
  instructions: orNull(oneOf(["One.", "Two.", "Three. {{> policy}}"])),
};
const keepInherited = fc.boolean();
const agent = orNull(fc.oneof({ weight: 3, arbitrary: input({ blueprint }) }, input({ blueprint, profile })));
const patch = {
  set: input(
    {},
    {
      depth: oneOf([1, 2, 3]),
      judge: oneOf(MODELS),
      cache: oneOf([{ size: 1 }, { size: 2 }, { shared: true }]),
    },
  ),
  unset: fc.subarray(["/depth", "/judge", "/cache"], { maxLength: 1 }),
};
const values = input({ blueprint }, patch).map((one) => [one]);

const someOf = (entries, minLength) =>
  fc.uniqueArray(entries, { selector: ({ key }) => key, minLength, maxLength: 3 });
const board = input(
  {
    project,
    lists: someOf(input({ key: list }, { name: orNull(oneOf(["Now", "Soon"])) }), 1),
    tasks: someOf(input({ key: task }, { list: orNull(list), title: orNull(oneOf(["Fix", "Ship"])) }), 1),
  },
  { prune: fc.boolean() },
);

/** Now and then locks something that the write itself sets, or lifts all locks. */
function withLocks(inputs) {
  return fc.tuple(inputs, fc.nat(11)).map(([sent, roll]) => {
    const [own] = [sent.values].flat();
    const prefix = own?.blueprint ? `/values/${own.blueprint}` : "/values";
    const paths = [
      ...["agent", "model", "fallbackModels", "instructions"]
        .filter((name) => sent[name])
        .map((name) => `/${name}`),
      ...Object.keys(sent.parameters?.set ?? {}).map((name) => `/parameters/${name}`),
      ...Object.keys(own?.set ?? {}).map((name) => `${prefix}/${name}`),
    ];
    if (roll < 3 && paths.length > 0) return { ...sent, locks: [paths[roll % paths.length]] };
    return roll > 8 ? { ...sent, locks: [] } : sent;
  });
}

function writesIn(versions) {
  const pinned = ({ pin, ...sent }) =>
    pin === undefined ? sent : { ...sent, blueprintVersion: versions[sent.blueprint][pin] ?? null };
  const profileFields = {
    project,
    ...layer,
    keepInherited,
    isDefault: fc.boolean(),
    values: input({}, patch),
    pin: fc.nat(3),
  };
  return {
    setGlobalOverride: [3, withLocks(input({}, { agent, ...layer }))],
    setProjectOverride: [3, withLocks(input({ project }, { agent, ...layer, keepInherited }))],
    setListOverride: [4, withLocks(input({ project, list }, { agent, ...layer, keepInherited, values }))],
    setTaskOverride: [
      5,
      input({ project, task }, { list: orNull(list), agent, ...layer, keepInherited, values }),
    ],
    saveProfile: [6, withLocks(input({ blueprint, key: profile }, profileFields).map(pinned))],
    deleteProfile: [2, input({ blueprint, key: profile, force }, { project })],
    saveSnippet: [
      5,
      fc.oneof(
        input({ key: snippet, text }, { overridable: oneOf([true, true, false]) }),
        input({ key: snippet, project, text: orNull(text) }),
      ),
    ],
    deleteSnippet: [0.5, input({ key: snippet, force }, { project })],
    setAgentEnabled: [2, input({ project, blueprint, enabled: orNull(fc.boolean()) })],
    registerBlueprint: [2, fc.tuple(blueprint, fc.boolean()).map((which) => agentVersion(...which))],
    replaceModel: [2, input({ from: oneOf(MODELS), to: fc.option(oneOf(MODELS), { freq: 2 }) })],
    saveProject: [4, input({ key: project })],
    deleteProject: [0.5, input({ key: project, force })],
    saveList: [
      5,
      input(
        { project, key: list },
        { workingDir: orNull(oneOf(["/a", "/b"])), defaultCommitType: oneOf(["fix", "feat"]) },
      ),
    ],
    deleteList: [1, input({ project, key: list, force })],
    saveTask: [3, input({ project, key: task }, { list: orNull(list) })],
    deleteTask: [1, input({ project, key: task }, { force })],
    syncBoard: [3, board],
  };
}

/** `{ name, input }` for each mutation, the same for the same seed. Some will be refused, and some change nothing. */
export function randomWrites({ seed, count, versions, without = [] }) {
  const kinds = Object.entries(writesIn(versions))
    .filter(([name]) => !without.includes(name))
    .map(([name, [weight, inputs]]) => ({
      weight: 2 * weight,
      arbitrary: inputs.map((it) => ({ name, input: it })),
    }));
  return fc.sample(fc.noBias(fc.oneof(...kinds)), { seed, numRuns: count });
}

/** Each project, list and task of the world: with the agent that it chooses, and with each agent by name. */
export const REQUESTS = PROJECTS.flatMap((project) =>
  [{}, ...LISTS.map((list) => ({ list })), ...TASKS.map((task) => ({ task }))].flatMap((scope) =>
    [{}, ...AGENTS.map((blueprint) => ({ blueprint }))].map((named) => ({ project, ...scope, ...named })),
  ),
);

/** The answer to each of REQUESTS, in their order. Null where its project or list doesn't exist. */
export async function allConfigs(scene, fields = "hash", more = {}) {
  const reads = REQUESTS.map((request, index) => {
    const args = Object.entries({ ...request, ...more }).map(
      ([name, value]) => `${name}: ${JSON.stringify(value)}`,
    );
    return `c${index}: effectiveConfig(${args.join(", ")}) { ...fields }`;
  });
  const { data, errors = [] } = await scene.reins.request(
    `{ ${reads.join(" ")} } fragment fields on EffectiveConfig { ${fields} }`,
  );
  const failure = errors.find((error) => error.extensions.code !== "NOT_FOUND");
  if (failure) throw new Error(failure.message);
  return Object.values(data);
}
