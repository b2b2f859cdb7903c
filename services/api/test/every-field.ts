import { randomUUID } from "node:crypto";
import { getNamedType, isInterfaceType, isLeafType, isRequiredArgument } from "graphql";
import { schema } from "../src/modules/index.ts";

const READERS = ["VIEWER", "RUNNER", "EDITOR", "DEPLOYER"];
const EDITORS = ["EDITOR", "DEPLOYER"];

const read = (args = () => ({})) => ({ roles: READERS, args });
/** A PROVISIONER may ask for it too, but beneath it for no more than `forProvisioner`. */
const provisioning = (entry, forProvisioner) => ({
  ...entry,
  roles: [...entry.roles, "PROVISIONER"],
  forProvisioner,
});
const PROJECT = "{ id key name revision }";
const write = (roles, input, more = {}) => ({
  roles: [roles ?? []].flat(),
  args: async (world) => ({ input: await input(world) }),
  ...more,
});
const global = { isGlobal: true };
const fresh = () => `key-${randomUUID()}`;
const run = async ({ scene, project }) =>
  (await scene.write("startRun", { project, blueprint: "coder" }, "run { id }")).run.id;

/** A proposal of the project's own. Its author made no token, so any of them may approve it. */
async function proposed({ scene, project, isOwn, proposal }, more = async () => ({})) {
  if (!isOwn) return { proposal, ...(await more(null)) };
  const author = await scene.as({ role: "EDITOR" });
  const own = await author.propose({ project }, [
    "saveProfile",
    { project, blueprint: "coder", description: fresh() },
  ]);
  return { proposal: own, ...(await more(own)) };
}

const changeOf = async ({ scene }, proposal) =>
  proposal
    ? (await scene.proposal(proposal, "changes { nodes { kind key } }")).changes.nodes[0]
    : { kind: "PROFILE", key: "any" };

/** A project has room for few trials, and furnish() has started one. */
async function withRoomForTrial(world) {
  if (!world.isOwn) return;
  const query = `{ proposals(project: "${world.project}", status: [ON_TRIAL]) { nodes { number } } }`;
  for (const { number } of (await world.scene.query(query)).proposals.nodes)
    if (number !== world.proposal) await world.scene.write("stopTrial", { proposal: number });
}

/**
 * Every root field: who besides ADMIN may use it, whether a token limited to projects may not, and arguments
 * with which it works. `project` has the list "inbox", the task "t1", a profile of "coder" and its own text of
 * the snippet "tone", and `proposal` is its own and on trial. `scene` is ADMIN's.
 */
const EVERY_FIELD = {
  query: {
    effectiveConfig: read(({ project }) => ({ project, task: "t1", blueprint: "coder" })),
    node: provisioning(
      read(({ projectId }) => ({ id: projectId })),
      `{ ... on Project ${PROJECT} }`,
    ),
    blueprint: read(() => ({ key: "coder" })),
    blueprints: read(),
    catalogProblems: read(),
    icons: read(() => ({ search: "bot" })),
    profile: read(({ project }) => ({ project, blueprint: "coder" })),
    profiles: read(({ project }) => ({ project })),
    globalOverride: read(),
    snippet: read(({ project }) => ({ project, key: "tone" })),
    snippets: read(({ project }) => ({ project })),
    project: provisioning(
      read(({ project }) => ({ key: project })),
      PROJECT,
    ),
    projects: provisioning(
      read(() => ({ first: 8 })),
      `{ totalCount nodes ${PROJECT} }`,
    ),
    run: read(({ runId }) => ({ id: runId })),
    runs: read(({ project }) => ({ project })),
    runStats: read(({ project }) => ({ project, groupBy: ["PROJECT", "VERSION", "MODEL"], first: 8 })),
    runRetentionDays: read(),
    erasures: { ...read(), roles: [] },
    webhooks: { ...read(), roles: [] },
    pricedModels: read(),
    models: read(({ project }) => ({ project })),
    modelUsage: read(),
    retiredModels: read(),
    history: read(({ project }) => ({ project })),
    records: read(({ project }) => ({ project, first: 500 })),
    configChange: read(({ project }) => ({ project, task: "t1" })),
    commit: read(({ revision }) => ({ revision })),
    revision: provisioning(read()),
    exportConfig: read(({ project }) => ({ project })),
    promotion: { ...read(({ project }) => ({ projects: [project] })), ...global },
    proposal: read(({ proposal }) => ({ number: proposal })),
    proposals: read(({ project }) => ({ project, first: 8 })),
    proposedFields: read(({ project }) => ({ project, list: "inbox", first: 8 })),
    reviewRules: read(),
    viewer: provisioning(read()),
    tokens: provisioning({ ...read(), roles: [] }),
  },
  mutation: {
    saveProject: provisioning(
      write("DEPLOYER", ({ project }) => ({ key: project, name: fresh() })),
      `{ errors { code } project ${PROJECT} }`,
    ),
    deleteProject: provisioning(
      write(null, ({ project, isOwn }) => ({ key: isOwn ? fresh() : project })),
      "{ errors { code } deleted }",
    ),
    setAgentEnabled: write(EDITORS, ({ project }) => ({ project, blueprint: "coder", enabled: true })),
    saveList: write(EDITORS, ({ project }) => ({ project, key: "inbox", name: fresh() })),
    deleteList: write(EDITORS, ({ project }) => ({ project, key: fresh() })),
    saveTask: write(EDITORS, ({ project }) => ({ project, key: "t1", title: fresh() })),
    deleteTask: write(EDITORS, ({ project }) => ({ project, key: fresh() })),
    syncBoard: write(EDITORS, ({ project }) => ({
      project,
      lists: [{ key: "inbox", name: fresh() }],
      tasks: [{ key: "t1", title: fresh() }],
    })),
    setGlobalOverride: write(EDITORS, () => ({ model: fresh() }), global),
    setProjectOverride: write(EDITORS, ({ project }) => ({ project, model: fresh() })),
    setListOverride: write(EDITORS, ({ project }) => ({ project, list: "inbox", model: fresh() })),
    setTaskOverride: write(EDITORS, ({ project }) => ({ project, task: "t1", model: fresh() })),
    saveProfile: write(EDITORS, ({ project }) => ({ project, blueprint: "coder", model: fresh() })),
    duplicateProfile: write(EDITORS, ({ project }) => ({
      project,
      blueprint: "coder",
      key: "default",
      newKey: fresh(),
    })),
    deleteProfile: write(EDITORS, ({ project }) => ({ project, blueprint: "coder", key: fresh() })),
    saveSnippet: write(EDITORS, ({ project }) => ({ project, key: "tone", text: fresh() })),
    deleteSnippet: write(EDITORS, ({ project }) => ({ project, key: fresh() })),
    registerBlueprint: write("RUNNER", () => ({ key: fresh(), name: "Helper" }), global),
    heartbeat: write(
      "RUNNER",
      async ({ scene }) => {
        const { key, version } = await scene.register();
        return { blueprint: key, version };
      },
      global,
    ),
    deleteBlueprint: write("DEPLOYER", () => ({ key: fresh() })),
    startRun: write("RUNNER", ({ project }) => ({ project, blueprint: "coder" })),
    renewRun: write("RUNNER", ({ runId }) => ({ id: runId })),
    finishRun: write("RUNNER", async (world) => ({
      id: world.isOwn ? await run(world) : world.runId,
      outcome: "SUCCEEDED",
    })),
    scoreRun: write("RUNNER", ({ runId }) => ({ id: runId, scores: [{ name: "fit", value: 1 }] })),
    recordRuns: write("RUNNER", async ({ scene, project, ownProject }) => ({
      runs: [{ ...(await scene.recordable({ project: ownProject, blueprint: "coder" })), project }],
    })),
    setModelPrice: write(null, () => ({ model: fresh(), price: { input: 3, output: 15 } })),
    eraseSubject: write(null, ({ project }) => ({ project, subject: fresh() })),
    eraseProject: write(null, async ({ scene, project, isOwn }) => {
      const key = isOwn ? await scene.project() : project;
      return { key, confirm: key };
    }),
    revert: write(EDITORS, async ({ scene, project, isOwn, revision }) => ({
      revision: isOwn
        ? (await scene.write("saveTask", { project, key: "t1", title: fresh() })).revision
        : revision,
    })),
    replaceModel: write(null, () => ({ from: fresh(), to: "opus" })),
    applyConfig: write(EDITORS, async ({ scene, project, ownProject }) => {
      const { exportConfig } = await scene.query(`{ exportConfig(project: "${ownProject}") }`);
      return { document: JSON.parse(JSON.stringify(exportConfig).replaceAll(ownProject, project)) };
    }),
    saveProposal: write(EDITORS, ({ project }) => ({ project, title: fresh() })),
    withdrawChange: write(EDITORS, (world) => proposed(world, (proposal) => changeOf(world, proposal))),
    settleConflict: write(EDITORS, (world) =>
      proposed(world, async (proposal) => {
        if (proposal)
          await world.scene.write("saveProfile", {
            project: world.project,
            blueprint: "coder",
            description: fresh(),
          });
        return { ...(await changeOf(world, proposal)), path: "/description", keep: "PROPOSED" };
      }),
    ),
    reviewProposal: write(EDITORS, (world) => proposed(world, async () => ({ verdict: "REQUEST_CHANGES" }))),
    setTrial: write(EDITORS, async (world) => {
      await withRoomForTrial(world);
      return proposed(world, async () => ({ percent: 10 }));
    }),
    stopTrial: write(EDITORS, async (world) => {
      await withRoomForTrial(world);
      return proposed(
        world,
        async (proposal) =>
          void (proposal && (await world.scene.write("setTrial", { proposal, percent: 10 }))),
      );
    }),
    releaseProposal: write(EDITORS, (world) => proposed(world)),
    closeProposal: write(EDITORS, (world) => proposed(world)),
    setReviewRule: write(null, ({ project }) => ({ project, approvals: 0 })),
    saveWebhook: write(null, ({ scene, project }) => ({
      key: fresh(),
      project,
      url: scene.reins.url,
      enabled: false,
    })),
    deleteWebhook: write(null, () => ({ key: fresh() })),
    testWebhook: write(null, async ({ scene }) => {
      await scene.write("saveWebhook", { key: "tested", url: scene.reins.url, enabled: false });
      return { key: "tested" };
    }),
    createToken: write("PROVISIONER", ({ project }) => ({
      name: "someone",
      role: "VIEWER",
      projects: [project],
    })),
    revokeToken: write("PROVISIONER", async ({ scene, maker = scene, ownProject }) => ({
      id: (await maker.token({ role: "VIEWER", projects: [ownProject] })).id,
    })),
    signOut: write(READERS, () => ({})),
  },
  subscription: {
    effectiveConfig: read(({ project }) => ({ project, task: "t1", blueprint: "coder" })),
    effectiveConfigs: read(({ project }) => ({ project })),
    changes: read(({ project }) => ({ project, after: 0 })),
    listUpdated: read(({ project }) => ({ project, after: 0 })),
    taskUpdated: read(({ project }) => ({ project, after: 0 })),
  },
};

/** The schema's own root fields, each with its entry in the table. */
export const ROOT_FIELDS = ["query", "mutation", "subscription"].flatMap((kind) =>
  Object.values(schema.getRootType(kind).getFields()).map((field) => ({
    kind,
    name: field.name,
    field,
    entry: EVERY_FIELD[kind][field.name],
  })),
);

const NESTED_ARGUMENTS = {
  "Blueprint.differences": '(from: "v1")',
  "Project.agent": '(blueprint: "coder")',
  "Project.list": '(key: "inbox")',
  "Project.task": '(key: "t1")',
};

/** What these lead to is selected in full elsewhere. */
const BRIEFLY = { project: "{ key name }", edges: "{ cursor }", setIn: "{ revision actor note }" };

/** These lead on to so much that the query would be over the limit of its cost. */
const BRIEFLY_IN = {
  "ProposedFields.proposal": "{ number title }",
  "ProposalConnection.nodes": "{ number title projectKey authors { name } trial { reason } }",
};

/** Everything that can be reached from a type without coming back to one on the way, or nesting a third page. */
function selectAll(type, path = [], prefix = "") {
  if (isLeafType(type)) return "";
  if (isInterfaceType(type)) {
    // Under aliases, since two types may have fields of one name that can't be merged.
    const each = schema.getPossibleTypes(type).map((it) => `... on ${it} ${selectAll(it, path, it.name)}`);
    return `{ ${each.join(" ")} }`;
  }
  const pages = path.filter((it) => it.name.endsWith("Connection")).length;
  const fields = Object.values(type.getFields()).flatMap(({ name, args, type: wrapped }) => {
    const inner = getNamedType(wrapped);
    if (path.includes(inner) || name === "valuesWithSecrets") return [];
    if (inner.name.endsWith("Connection") && pages > 1) return [];
    const page = args.some((it) => it.name === "first") ? "(first: 8)" : "";
    const given = args.some(isRequiredArgument) ? NESTED_ARGUMENTS[`${type}.${name}`] : page;
    const selection = BRIEFLY_IN[`${type}.${name}`] ?? BRIEFLY[name] ?? selectAll(inner, [...path, type]);
    return [`${prefix}${name}: ${name}${given} ${selection}`];
  });
  return `{ ${fields.join(" ")} }`;
}

/** An operation that gives a root field these arguments, and selects all there is beneath it. */
function operationFor({ kind, field }, args, selection = selectAll(getNamedType(field.type))) {
  const given = field.args.filter(({ name }) => name in args);
  const list = (each) => (given.length > 0 ? `(${given.map(each).join(", ")})` : "");
  return `${kind} ${list((it) => `$${it.name}: ${it.type}`)} {
    ${field.name}${list((it) => `${it.name}: $${it.name}`)} ${selection}
  }`;
}

/** The whole answer, errors and all. For a subscription, its first. */
export async function ask(scene, root, args, token, selection) {
  const operation = operationFor(root, args, selection);
  if (root.kind !== "subscription") return scene.reins.request(operation, args, { token });
  const subscription = scene.reins.subscribe(operation, args, { token });
  try {
    return { data: await subscription.next() };
  } catch (error) {
    if (!error.errors && error.code !== 4403) throw error;
    return { errors: error.errors ?? [{ extensions: { code: "UNAUTHENTICATED" } }] };
  } finally {
    await subscription.close();
  }
}

/** Fills a project with one of everything, each holding this text. */
export async function furnish(scene, project, text) {
  const layer = {
    model: text,
    fallbackModels: [text],
    parameters: { set: { stopSequences: [text] } },
    instructions: `${text} {{> tone}}`,
    keepInherited: true,
    note: text,
  };
  const { project: stored } = await scene.write(
    "saveProject",
    { key: project, name: text },
    "project { id }",
  );
  await scene.write("saveSnippet", { key: "tone", overridable: true });
  await scene.write("saveSnippet", { project, key: "tone", text });
  await scene.write("saveList", { project, key: "inbox", name: text, workingDir: text });
  await scene.write("saveTask", { project, key: "t1", list: "inbox", title: text });
  await scene.write("saveProfile", { project, blueprint: "coder", name: text, ...layer });
  await scene.write("setAgentEnabled", { project, blueprint: "coder", enabled: true });
  await scene.write("setProjectOverride", { project, agent: { blueprint: "coder" }, ...layer });
  await scene.write("setListOverride", { project, list: "inbox", ...layer });
  const { revision } = await scene.write("setTaskOverride", { project, task: "t1", ...layer });
  const proposal = await scene.propose({ project, title: text, description: text, key: text }, [
    "setListOverride",
    { project, list: "inbox", parameters: { set: { providerOptions: { any: { text } } } } },
  ]);
  await scene.write("reviewProposal", { proposal, verdict: "COMMENT", comment: text });
  await scene.write("setTrial", { proposal, percent: 99, guards: [{ metric: `score:${text}` }], note: text });
  const started = {
    ...{ project, list: "inbox", title: text, metadata: { text }, variables: { text } },
    ...{ subject: text, traceId: text },
  };
  const results = {
    usage: [{ model: text, inputTokens: 2, outputTokens: 1 }],
    error: { name: text, message: text },
    scores: [{ name: text, value: 1 }],
  };
  await scene.record({ ...started, ...results, idempotencyKey: text });
  const { run } = await scene.write("startRun", started, "run { id }");
  const ids = { projectId: stored.id, runId: run.id, revision, proposal };
  return { scene, project, ownProject: project, isOwn: true, ...ids };
}
