import { sized } from "@reins/testkit";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { resolve } from "./resolve.ts";

const SEEDED = { seed: 1207, numRuns: sized(300, 1000) };
const SCOPES = ["GLOBAL", "PROJECT", "LIST", "TASK"];
const STACK = ["GLOBAL", "PROJECT", "BLUEPRINT", "GLOBAL_PROFILE", "PROJECT_PROFILE", "LIST", "TASK"];

const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const blueprintKey = fc.constantFrom("ant", "bee");
const profileKey = fc.constantFrom("default", "fast", "slow");
const model = maybe(fc.constantFrom("opus", "sonnet", "haiku"));
const locks = fc.oneof(
  fc.constant([]),
  fc.subarray(["/agent", "/model", "/fallbackModels", "/parameters/seed", "/instructions"]),
);
const number = fc.constantFrom(null, 1, 2);
const modelCall = {
  model,
  fallbackModels: maybe(fc.subarray(["opus", "haiku"])),
  parameters: fc.record({ seed: number, topK: number }, { requiredKeys: [], noNullPrototype: true }),
};
const layerFields = {
  locks,
  ...modelCall,
  instructions: maybe(fc.constantFrom("One.", "Two.", "Three.", "Four.")),
  keepInherited: fc.boolean(),
};

const profileSet = fc
  .tuple(
    fc.uniqueArray(
      fc.record({
        key: profileKey,
        blueprintVersion: maybe(fc.constantFrom("old", "older")),
        ...layerFields,
      }),
      { selector: (it) => it.key },
    ),
    maybe(profileKey),
  )
  .map(([profiles, defaultKey]) =>
    profiles.map((profile) => ({ ...profile, isDefault: profile.key === defaultKey })),
  );
const agent = fc.record({
  ...modelCall,
  enabledByDefault: fc.boolean(),
  switchedOn: maybe(fc.boolean()),
  global: profileSet,
  own: profileSet,
});
const override = fc.option(
  fc.record({ agent: maybe(fc.tuple(blueprintKey, maybe(profileKey))), ...layerFields }),
);
const worlds = fc.record({
  GLOBAL: override,
  PROJECT: override,
  LIST: override,
  TASK: override,
  ant: agent,
  bee: agent,
  replaced: fc.record({
    opus: maybe(fc.constantFrom("sonnet", "haiku")),
    sonnet: maybe(fc.constant("haiku")),
  }),
});
const requests = fc.record({
  blueprint: maybe(blueprintKey),
  profile: fc.oneof({ weight: 3, arbitrary: fc.constant(null) }, { weight: 1, arbitrary: profileKey }),
  useDefaultProfile: fc.boolean(),
  beneath: maybe(fc.constantFrom(...STACK, "MODEL_REPLACEMENT")),
});

function layersOf(world, revision = 1) {
  const labels = { name: null, description: null, icon: null, translations: [], values: {}, revision };
  const blueprintAt = (key, version) => ({
    ...world[key],
    id: key,
    key,
    version,
    status: "ONLINE",
    prompt: `You are the ${version} ${key}.`,
    tools: null,
    disallowedTools: [],
    variables: [],
    settingsSchema: null,
    revision,
  });
  const replaced = Object.entries(world.replaced).filter(([, to]) => to);
  return {
    revision,
    replacements: new Map(replaced.map(([id, to]) => [id, { id, to, revision }])),
    projectKey: "shop",
    snippet: () => null,
    list: { key: "inbox", workingDir: null, defaultCommitType: null },
    overrides: SCOPES.filter((scope) => world[scope]).map((scope) => ({
      ...world[scope],
      scope,
      revision,
      values: {},
      listKey: scope === "LIST" ? "inbox" : null,
      taskKey: scope === "TASK" ? "t1" : null,
      agentBlueprint: world[scope].agent?.[0] ?? null,
      agentProfile: world[scope].agent?.[1] ?? null,
    })),
    agent: (key) => ({
      blueprint: blueprintAt(key, "current"),
      pinnedAt: (version) => blueprintAt(key, version),
      switchedOn: world[key].switchedOn,
      profiles: [
        ...world[key].global.map((profile) => ({ ...profile, ...labels, projectId: null })),
        ...world[key].own.map((profile) => ({ ...profile, ...labels, projectId: "p" })),
      ],
    }),
  };
}

/** The rules, one after another, as slowly and plainly as they can be put. */
function byTheRules(world, request) {
  const kinds = STACK.includes(request.beneath) ? STACK.slice(0, STACK.indexOf(request.beneath)) : STACK;
  const choices = [];
  for (const scope of SCOPES.filter((it) => kinds.includes(it) && world[it]?.agent)) {
    choices.unshift(world[scope].agent);
    if (world[scope].locks.includes("/agent")) break;
  }
  const key = request.blueprint ?? choices[0]?.[0] ?? null;
  const stack = { ...world };
  const problems = [];

  if (key) {
    const { global, own } = world[key];
    const exists = (wanted) => [...global, ...own].some((it) => it.key === wanted);
    const isEdited = request.profile && request.beneath === "PROJECT_PROFILE";
    if (request.profile && !isEdited && !exists(request.profile)) return "NOT_FOUND";
    let chosen = request.profile;
    if (!chosen && !request.useDefaultProfile) {
      chosen = choices.find(([blueprint]) => blueprint === key)?.[1];
      if (chosen && !exists(chosen)) {
        problems.push("PROFILE_MISSING");
        chosen = null;
      }
    }
    if (!chosen) chosen = own.find((it) => it.isDefault)?.key;
    if (!chosen) chosen = global.find((it) => it.isDefault)?.key;

    stack.BLUEPRINT = world[key];
    stack.PROJECT_PROFILE = own.find((it) => it.key === chosen);
    stack.GLOBAL_PROFILE = global.find((it) => it.key === chosen);
    if ((stack.PROJECT_PROFILE || isEdited) && (!stack.GLOBAL_PROFILE || chosen === "default")) {
      stack.GLOBAL_PROFILE = global.find((it) => it.isDefault);
    }
  } else if (request.profile) return "NOT_FOUND";

  let winner = null;
  let lockedBy = null;
  let fallbacks = [];
  const parameters = {};
  const held = new Set();
  let profile = null;
  let version = "current";
  for (const kind of kinds) {
    const { model, fallbackModels, parameters: own = {}, locks = [] } = stack[kind] ?? {};
    if (model && !held.has("/model")) {
      winner = model;
      if (locks.includes("/model")) lockedBy = kind;
    }
    if (fallbackModels && !held.has("/model") && !held.has("/fallbackModels")) fallbacks = fallbackModels;
    for (const [name, value] of Object.entries(own).filter(([name]) => !held.has(`/parameters/${name}`))) {
      parameters[name] = value ?? undefined;
    }
    for (const path of locks) held.add(path);
    if (kind.endsWith("_PROFILE")) {
      profile = stack[kind]?.key ?? profile;
      version = stack[kind]?.blueprintVersion ?? version;
    }
  }
  const successor = (name) =>
    !request.beneath && world.replaced[name] ? successor(world.replaced[name]) : name;
  const call = {
    model: successor(winner),
    fallbackModels: [...new Set(fallbacks.map(successor))],
    parameters,
  };

  const parts = key && kinds.includes("BLUEPRINT") ? [["BLUEPRINT", `You are the ${version} ${key}.`]] : [];
  for (const chain of [["GLOBAL_PROFILE", "PROJECT_PROFILE"], SCOPES]) {
    let shown = [];
    let locked = [];
    for (const kind of chain.filter((it) => kinds.includes(it) && stack[it]?.instructions)) {
      if (!stack[kind].keepInherited) shown = [...locked];
      shown.push([kind, stack[kind].instructions]);
      if (stack[kind].locks.includes("/instructions")) locked = [...shown];
    }
    parts.push(...shown);
  }
  const enabled = key ? (world[key].switchedOn ?? world[key].enabledByDefault) : true;
  return { key, profile, ...call, lockedBy, parts, enabled, problems };
}

function attempt(world, request, revision) {
  try {
    return resolve(layersOf(world, revision), request);
  } catch (error) {
    if (error.code !== "NOT_FOUND") throw error;
    return null;
  }
}

const holds = (predicate, ...more) => fc.assert(fc.property(worlds, requests, ...more, predicate), SEEDED);
const candidatesOf = (config, path) =>
  config.origins.find((origin) => origin.path === path)?.candidates ?? [];

describe("the cascade", () => {
  it("agrees with a plain model of the rules", () => {
    holds((world, request) => {
      const config = attempt(world, request);
      const seen = config && {
        key: config.agent?.blueprintKey ?? null,
        profile: config.agent?.profileKey ?? null,
        model: config.model,
        fallbackModels: config.fallbackModels,
        parameters: config.parameters,
        lockedBy: candidatesOf(config, "/model").find((it) => it.locked)?.layer.kind ?? null,
        parts: config.promptParts.map(({ layer, text }) => [layer.kind, text]),
        enabled: config.enabled,
        problems: config.problems.map((problem) => problem.code),
      };
      expect(seen ?? "NOT_FOUND").toEqual(byTheRules(world, request));
    });
  });

  it("explains exactly the answer that it gives", () => {
    holds((world, request) => {
      const config = attempt(world, request);
      fc.pre(config !== null);
      const used = (path) => candidatesOf(config, path).filter((candidate) => candidate.used);
      const appended = config.promptParts.filter((part) => part.layer.kind !== "BLUEPRINT");

      expect(used("/model").map((it) => it.value)).toEqual(config.model ? [config.model] : []);
      expect(
        used("/instructions")
          .map((it) => it.layer.kind)
          .sort(),
      ).toEqual(appended.map((it) => it.layer.kind).sort());
      expect([...new Set(used("/agent").map((it) => it.value.blueprintKey))]).toEqual(
        config.agent ? [config.agent.blueprintKey] : [],
      );
      expect(config.systemPrompt).toBe(
        [config.basePrompt, config.instructions].filter(Boolean).join("\n\n") || null,
      );
      for (const { candidates } of config.origins) {
        const ranks = candidates.map(({ layer }) =>
          [...STACK, "REQUEST", "MODEL_REPLACEMENT"].indexOf(layer.kind),
        );
        expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
      }
    });
  });

  it("gives, beneath the task, what the task has without its override", () => {
    holds((world, request) => {
      expect(attempt(world, { ...request, beneath: "TASK" })).toEqual(
        attempt({ ...world, TASK: null }, { ...request, beneath: "MODEL_REPLACEMENT" }),
      );
    });
  });

  it("gives equal hashes exactly to configurations that run alike", () => {
    const outcomes = new Set();
    holds((world, request, otherOverride) => {
      const [one, other] = [
        attempt(world, request, 1),
        attempt({ ...world, PROJECT: otherOverride }, request, 2),
      ];
      fc.pre(one !== null && other !== null);
      const behaviour = (it) =>
        JSON.stringify([
          it.agent?.blueprintKey,
          it.enabled,
          it.model,
          it.fallbackModels,
          it.parameters,
          it.systemPrompt,
        ]);
      outcomes.add(one.hash === other.hash);
      expect(one.hash === other.hash).toBe(behaviour(one) === behaviour(other));
    }, override);
    expect(outcomes.size).toBe(2);
  });
});
