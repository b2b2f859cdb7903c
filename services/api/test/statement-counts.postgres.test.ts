import { startReins } from "@reins/testkit";
import { buildClientSchema, getIntrospectionQuery, getNamedType, isLeafType, isObjectType } from "graphql";
import { afterAll, beforeAll, expect, it } from "vitest";
import { DatabaseRoute } from "./database-route.ts";
import { objectOf, Scene } from "./scene.ts";

const ROWS = 16;
const FEW = 2;

const scene = new Scene();
let route, schema;

const sized = (rows) => `size-${rows}`;
/** The revision that deleted each of those projects. */
const deletions = {};

/** Where each field that returns a connection is reached. `PAGE` stands for its page size and selection. */
const PAGES = {
  "Query.blueprints": '{ blueprints(search: "agent-", PAGE }',
  "Query.profiles": "{ profiles(PAGE }",
  "Query.projects": "{ projects(PAGE }",
  "Query.runs": "{ runs(PAGE }",
  "Query.erasures": "{ erasures(PAGE }",
  "Query.history": "{ history(kinds: [PROFILE, OVERRIDE], PAGE }",
  "Query.records": "{ records(kinds: [PROFILE], PAGE }",
  "Query.proposals": "{ proposals(PAGE }",
  "Proposal.changes": "{ proposal(number: 1) { changes(PAGE } }",
  "Query.snippets": '{ snippets(project: "p0", PAGE }',
  "Query.tokens": "{ tokens(PAGE }",
  "Project.agents": '{ project(key: "p0") { agents(search: "agent-", PAGE } }',
  "Project.lists": '{ project(key: "p0") { lists(PAGE } }',
  "Project.tasks": '{ project(key: "p0") { tasks(PAGE } }',
  "Commit.changes": "query ($revision: Revision!) { commit(revision: $revision) { changes(PAGE } }",
};

const ARGUMENTS = {
  "Blueprint.differences": '(from: "v1")',
  "Project.agent": '(blueprint: "agent-0")',
  "Project.list": '(key: "l0")',
  "Project.task": '(key: "t0")',
};

/** Each row differs from the others in all that it points to, so that no lookup can be shared by luck. */
async function fill(project, index) {
  const [blueprint, list, task] = [`agent-${index}`, `l${index}`, `t${index}`];
  const values = { set: { key: `Secret ${index}` } };
  await scene.write("saveList", { project, key: list });
  await scene.write("setListOverride", { project, list, agent: { blueprint }, model: project });
  await scene.write("setTaskOverride", { project, task, list, values: [{ blueprint, ...values }] });
  await scene.write("saveProfile", { project, blueprint, values, instructions: "Before." });
  await scene.write("saveSnippet", { project, key: `s${index}`, text: project });
  await scene.write("setAgentEnabled", { project, blueprint, enabled: true });
  await scene.write("startRun", { project, task });
}

beforeAll(async () => {
  scene.reins = await startReins({ env: { REINS_SECRET_KEY: "a key for the tests" } });
  const settingsSchema = objectOf({ key: { type: "string", writeOnly: true } });
  for (const project of ["p0", sized(FEW), sized(ROWS)]) await scene.write("saveProject", { key: project });
  for (let index = 0; index < ROWS; index++) {
    await scene.write("saveSnippet", { key: `s${index}`, overridable: true });
    await scene.register({
      key: `agent-${index}`,
      settingsSchema,
      prompt: index > 0 ? `{{> s${index}}}` : null,
    });
    await scene.write("saveProject", { key: `p${index}` });
    await scene.write("setProjectOverride", { project: `p${index}`, model: "opus" });
    for (const project of ["p0", sized(ROWS)]) await fill(project, index);
    if (index < FEW) await fill(sized(FEW), index);
    if (index > 0) await fill(`p${index}`, 0);
    await scene.token({ role: "VIEWER", projects: [`p${index}`] });
    await scene.write("eraseSubject", { subject: `someone-${index}` });
  }
  const edits = Array.from({ length: ROWS }, (_, index) => [
    "saveProfile",
    { blueprint: `agent-${index}`, model: "opus" },
  ]);
  await scene.propose({}, ...edits);
  for (const edit of edits) await scene.write("releaseProposal", { proposal: await scene.propose({}, edit) });
  for (const rows of [FEW, ROWS])
    deletions[rows] = (await scene.write("deleteProject", { key: sized(rows), force: true })).revision;
  schema = buildClientSchema(await scene.query(getIntrospectionQuery()));

  // A new process, whose caches hide nothing.
  route = await DatabaseRoute.to(scene.reins.databaseUrl);
  await scene.reins.restart({ REINS_DATABASE_URL: route.url });
});

afterAll(async () => {
  await scene.reins?.stop();
  route?.close();
});

const isConnection = (type) => type.name.endsWith("Connection");

/** A selection of every field of a type. Below the first level it leaves out connections, and types passed on the way. */
function fieldsOf(type, path = []) {
  return Object.values(type.getFields()).flatMap((field) => {
    const inner = getNamedType(field.type);
    if (isLeafType(inner)) return field.name;
    if (path.includes(inner) || (isConnection(inner) && path.length > 0)) return [];
    if (!isConnection(inner)) {
      const args = ARGUMENTS[`${type.name}.${field.name}`] ?? "";
      return `${field.name}${args} { ${fieldsOf(inner, [...path, type]).join(" ")} }`;
    }
    return `${field.name}(first: 2) { totalCount nodes { ${fieldsOf(nodeOf(inner), [type]).join(" ")} } }`;
  });
}

const nodeOf = (connection) => getNamedType(connection.getFields().nodes.type);

/** How often each statement is sent during the work. */
async function countStatements(work) {
  route.statements = [];
  await work();
  const counts = new Map();
  for (const { name, text } of route.statements) {
    if (!/follower|listener/.test(name)) counts.set(text, (counts.get(text) ?? 0) + 1);
  }
  return counts;
}

/** The statements that are sent about once more for each further row. Housekeeping adds a few now and then. */
async function growingStatements(work) {
  const few = await countStatements(() => work(FEW));
  const many = await countStatements(() => work(ROWS));
  expect(many.size).toBeGreaterThan(0);
  return [...many].filter(([text, count]) => count - (few.get(text) ?? 0) >= ROWS - FEW - 2);
}

async function readPage(page, first, selection) {
  const query = page.replace("PAGE", `first: ${first}) { rows: nodes { ${selection} } }`);
  let found = await scene.query(query, { revision: deletions[ROWS] });
  while (!found.rows) [found] = Object.values(found);
  expect(found.rows).toHaveLength(first);
}

it("every connection in the schema is tried", () => {
  const types = Object.values(schema.getTypeMap()).filter(isObjectType);
  const connections = types.flatMap((type) =>
    Object.values(type.getFields())
      .filter((field) => isConnection(getNamedType(field.type)))
      .map((field) => `${type.name}.${field.name}`),
  );
  expect(connections.sort()).toEqual(Object.keys(PAGES).sort());
});

it.each(Object.entries(PAGES))("a page of %s takes no more statements for more rows", async (name, page) => {
  const [parent, field] = name.split(".");
  const all = fieldsOf(nodeOf(getNamedType(schema.getType(parent).getFields()[field].type)));
  // Each proposal's changes are a page of their own, which the query's cost counts.
  const fields = all.filter((it) => name !== "Query.proposals" || !it.startsWith("changes("));
  const selections = [
    fields.filter((it) => !it.includes("{")).join(" "),
    ...fields.filter((it) => it.includes("{")),
  ];
  for (const selection of selections)
    expect(await growingStatements((rows) => readPage(page, rows, selection)), selection).toEqual([]);
});

it("projects that are read together each get their own page and count", async () => {
  await scene.write("setAgentEnabled", { project: "p1", blueprint: "agent-0", enabled: false });
  const fields = `key lists(first: 3) { totalCount nodes { key } } tasks(search: "t1") { totalCount nodes { key } }
    agents(search: "agent-", enabled: false) { totalCount nodes { blueprint { key } } }`;
  const { projects } = await scene.query(`{ projects(search: "p", first: 2) { nodes { ${fields} } } }`);
  const page = (totalCount, ...keys) => ({ totalCount, nodes: keys.map((key) => ({ key })) });
  expect(projects.nodes).toEqual([
    {
      key: "p0",
      lists: page(ROWS, "l0", "l1", "l10"),
      tasks: page(7, "t1", "t10", "t11", "t12", "t13", "t14", "t15"),
      agents: page(0),
    },
    {
      key: "p1",
      lists: page(1, "l0"),
      tasks: page(0),
      agents: { totalCount: 1, nodes: [{ blueprint: { key: "agent-0" } }] },
    },
  ]);
});

/** Writes run one at a time, so each further statement slows them all. The number is the most that one may send. */
const COMMON_WRITES = [
  ["a task's first instructions", 7, "setTaskOverride", { task: "plain", instructions: "One." }],
  ["other instructions", 8, "setTaskOverride", { task: "plain", instructions: "Two." }],
  ["a model", 10, "setTaskOverride", { task: "plain", model: "opus" }],
  ["a list's model", 10, "setListOverride", { list: "l0", model: "haiku" }],
  ["a task's title", 6, "saveTask", { key: "plain", title: "Plain" }],
  ["a run", 6, "startRun", { task: "plain" }],
];

it("the commonest writes send few statements", async () => {
  await scene.write("saveTask", { project: "p0", key: "plain", list: "l0" });
  for (const [what, most, mutation, input] of COMMON_WRITES) {
    route.statements = [];
    await scene.write(mutation, { project: "p0", ...input });
    const sent = route.statements.filter(({ name }) => name.includes("writer")).map(({ text }) => text);
    expect(sent.length, what).toBeGreaterThan(0);
    expect(sent.length, `${what}: ${sent.join("\n")}`).toBeLessThanOrEqual(most);
  }
});

const IMPACT = "impact { changed targets { projectKey taskKey differences { before after } } }";

/** In this order, each works on the project that has as many rows of each kind as it is told. */
const BULK = {
  revert: (rows) => scene.write("revert", { revision: deletions[rows] }, IMPACT),
  exportConfig: (rows) => scene.exported({ project: sized(rows) }),
  "effectiveConfig under aliases": (rows) => {
    const read = (index) =>
      `c${index}: effectiveConfig(project: "${sized(rows)}", task: "t${index}") { values }`;
    return scene.query(`{ ${Array.from({ length: rows }, (_, index) => read(index)).join(" ")} }`);
  },
  "a dry run's impact": (rows) =>
    scene.write("setProjectOverride", { project: sized(rows), instructions: "Hm.", dryRun: true }, IMPACT),
  modelUsage: async (rows) => {
    const { modelUsage } = await scene.query(
      `{ modelUsage(model: "${sized(rows)}") { places { __typename } } }`,
    );
    expect(modelUsage[0].places).toHaveLength(rows);
  },
  replaceModel: (rows) => scene.write("replaceModel", { from: sized(rows), to: "haiku" }, IMPACT),
  applyConfig: async (rows) => {
    const text = JSON.stringify(await scene.exported({ project: sized(rows) }));
    const document = JSON.parse(text.replaceAll("Before.", "After."));
    const before = await scene.revision();
    expect(
      (await scene.write("applyConfig", { document, overwrite: true }, IMPACT)).revision,
    ).toBeGreaterThan(before);
  },
  async syncBoard(rows) {
    const each = (entry) => Array.from({ length: rows }, (_, index) => entry(index));
    const editor = await scene.as({ role: "EDITOR", projects: [sized(rows)] });
    const board = {
      project: sized(rows),
      lists: each((index) => ({ key: `new-${index}` })),
      tasks: each((index) => ({ key: `${index % 2 ? "new-" : "t"}${index}`, list: `new-${index}` })),
    };
    const input = { ...board, prune: true, expectedRevision: await scene.revision() };
    expect((await editor.write("syncBoard", input, `deleted ${IMPACT}`)).deleted).toBe(1.5 * rows);
  },
  deleteProject: (rows) => scene.write("deleteProject", { key: sized(rows), force: true }),
};

it.each(Object.entries(BULK))("%s takes no more statements for more rows", async (_name, work) => {
  expect(await growingStatements(work)).toEqual([]);
});

it("a change takes no more statements for more subscribers, though each has a task of their own", async () => {
  const watched = [];
  async function watch(count) {
    while (watched.length < count) {
      watched.push(scene.watchConfig({ project: "p0", task: `t${watched.length}` }, "instructions"));
      await watched.at(-1).next();
    }
  }
  async function change(rows) {
    await watch(rows);
    route.statements = [];
    await scene.write("setProjectOverride", { project: "p0", instructions: `For ${rows}.` });
    for (const config of watched) expect((await config.next()).instructions).toContain(`For ${rows}.`);
  }
  expect(await growingStatements(change)).toEqual([]);
});
