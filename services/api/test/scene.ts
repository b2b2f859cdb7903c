import { randomUUID } from "node:crypto";
import { startReins } from "@reins/testkit";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

const OUTCOME = "errors { code message path } warnings { code message path } revision";

const CONFIG_ARGS = {
  project: "ID",
  list: "ID",
  task: "ID",
  blueprint: "ID",
  profile: "ID",
  variables: "JSONObject",
  blueprintVersion: "String",
  beneath: "LayerKind",
  atLeast: "Revision",
  asOf: "Revision",
  subject: "String",
  proposal: "Int",
};

export function agentFile(key, prompt, frontMatter = "") {
  return `---\nname: ${key}\ndescription: The ${key}.\n${frontMatter}\n---\n\n${prompt}\n`;
}

function configOperation(kind, args, fields) {
  const names = Object.keys(args);
  const list = (each) => (names.length > 0 ? `(${names.map(each).join(", ")})` : "");
  return `${kind} ${list((it) => `$${it}: ${CONFIG_ARGS[it]}`)} { effectiveConfig${list((it) => `${it}: $${it}`)} { ${fields} } }`;
}

/** Short ways to say the usual things to one server. */
export class Scene {
  constructor(reins, token) {
    this.reins = reins;
    this.options = token && { token };
  }

  query(query, variables) {
    return this.reins.query(query, variables, this.options);
  }

  /** A mutation's payload, refused or not. */
  async attempt(name, input, fields = "") {
    const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
    const mutation = `mutation ($input: ${type}!) { ${name}(input: $input) { ${OUTCOME} ${fields} } }`;
    return (await this.query(mutation, { input }))[name];
  }

  async write(name, input, fields) {
    const payload = await this.attempt(name, input, fields);
    expect(payload.errors).toEqual([]);
    return payload;
  }

  /** The error of a refused write, having checked that it stored nothing. */
  async refusal(name, input) {
    const before = await this.revision();
    const { errors, revision } = await this.attempt(name, input);
    expect({ errors: errors.length, revision, written: await this.#callersCommitsAfter(before) }).toEqual({
      errors: 1,
      revision: null,
      written: [],
    });
    return errors[0];
  }

  /** The server's own are left out: an earlier test's agent may go offline at any moment. */
  async #callersCommitsAfter(before) {
    const written = [];
    for (let revision = await this.revision(); revision > before; revision--) {
      const { commit } = await this.reins.query(`{ commit(revision: ${revision}) { actorKind } }`);
      if (commit?.actorKind !== "SERVER") written.push(revision);
    }
    return written;
  }

  /** The same server, as the holder of a new token sees it. */
  async as(rights) {
    return (await this.token({ name: "guest", ...rights })).scene;
  }

  async exported(args) {
    const query =
      "query ($project: ID, $withoutTasks: Boolean) { exportConfig(project: $project, withoutTasks: $withoutTasks) }";
    return (await this.query(query, args)).exportConfig;
  }

  async revision() {
    return (await this.query("{ revision }")).revision;
  }

  /** A project of its own for one test, with task `t1` in list `inbox`. */
  async project(key = `shop-${randomUUID()}`) {
    await this.write("saveProject", { key });
    await this.write("saveList", { project: key, key: "inbox" });
    await this.write("saveTask", { project: key, key: "t1", list: "inbox" });
    return key;
  }

  /** Registers a code agent, under a key of its own unless given one. */
  async register({ key = `agent-${randomUUID()}`, ...definition } = {}) {
    const input = { key, name: "Helper", ...definition };
    const { blueprint } = await this.write("registerBlueprint", input, "blueprint { version }");
    return { key, version: blueprint.version };
  }

  /** A new token, and `scene` for saying things with it. */
  async token(input) {
    const { secret, token } = await this.write(
      "createToken",
      { name: "someone", ...input },
      "secret token { id }",
    );
    return { id: token.id, secret, scene: new Scene(this.reins, secret) };
  }

  /** Makes a proposal, writes each `[mutation, input]` into it, and gives its number. */
  async propose(input, ...writes) {
    const { proposal } = await this.write(
      "saveProposal",
      { title: "A change", ...input },
      "proposal { number }",
    );
    for (const [name, sent] of writes) await this.write(name, { ...sent, proposal: proposal.number });
    return proposal.number;
  }

  async proposal(number, fields) {
    return (await this.query(`{ proposal(number: ${number}) { ${fields} } }`)).proposal;
  }

  /** Approves a proposal as it stands, and gives the payload, refused or not. */
  async approve(proposal) {
    const { revision } = await this.proposal(proposal, "revision");
    return this.attempt("reviewProposal", { proposal, verdict: "APPROVE", expectedRevision: revision });
  }

  /** Starts a trial, which lasts for one test at most. */
  async try(proposal, input) {
    onTestFinished(() => this.attempt("stopTrial", { proposal }));
    return this.write("setTrial", { proposal, percent: 100, ...input });
  }

  /** Sets a review rule for the length of one test. */
  async setRule(input) {
    onTestFinished(() => this.attempt("setReviewRule", { project: input?.project, approvals: 0 }));
    return this.write("setReviewRule", { approvals: 1, ...input });
  }

  async blueprint(key, fields, version) {
    const query = `query ($key: ID!, $version: String) { blueprint(key: $key, version: $version) { ${fields} } }`;
    return (await this.query(query, { key, version })).blueprint;
  }

  /** Sets the global override for the length of one test. */
  async setGlobal(input) {
    onTestFinished(() =>
      this.write("setGlobalOverride", {
        agent: null,
        model: null,
        fallbackModels: null,
        parameters: null,
        instructions: null,
        locks: [],
      }),
    );
    return this.write("setGlobalOverride", input);
  }

  async config(args, fields = "model") {
    return (await this.query(configOperation("query", args, fields), args)).effectiveConfig;
  }

  /** A run for `recordRuns`, which had the configuration that its request gets now. */
  async recordable(run = {}) {
    const { project, list, task, blueprint, profile, blueprintVersion, subject } = run;
    const request = { project, list, task, blueprint, profile, blueprintVersion };
    // A test of bad input passes a subject that no read takes.
    if (subject?.trim() && subject.length <= 200) request.subject = subject;
    const startedAt = run.startedAt ?? new Date(Date.now() - 1000).toISOString();
    return {
      ...(await this.config(request, "revision templateHash")),
      idempotencyKey: randomUUID(),
      outcome: "SUCCEEDED",
      startedAt,
      finishedAt: new Date(Date.parse(startedAt) + 500).toISOString(),
      ...run,
    };
  }

  /** Records one run, and gives these fields of it. */
  async record(run, fields = "id") {
    const input = { runs: [await this.recordable(run)] };
    const { warnings, runs } = await this.write("recordRuns", input, `runs { ${fields} }`);
    expect(warnings).toEqual([]);
    return runs[0];
  }

  async configError(args) {
    const { data, errors } = await this.reins.request(
      configOperation("query", args, "hash"),
      args,
      this.options,
    );
    expect(data).toEqual({ effectiveConfig: null });
    return { code: errors[0].extensions.code, message: errors[0].message };
  }

  /** `next()` gives the subscription field's own value. */
  subscribe(query, variables) {
    const subscription = this.reins.subscribe(query, variables, this.options);
    return { ...subscription, next: async () => Object.values(await subscription.next())[0] };
  }

  watchConfig(args, fields = "model") {
    return this.subscribe(configOperation("subscription", args, fields), args);
  }
}

/** One server for all the tests of a file. */
export function sharedScene(options) {
  const scene = new Scene();
  beforeAll(async () => {
    scene.reins = await startReins(options);
  });
  afterAll(() => scene.reins?.stop());
  return scene;
}

/** A server for this test alone. */
export async function ownScene(options) {
  const reins = await startReins(options);
  onTestFinished(() => reins.stop());
  return new Scene(reins);
}

/** The server's own metrics, by name and labels as Prometheus reads them. */
export async function metricsOf({ reins }) {
  const text = await (await fetch(`${reins.url}/metrics`)).text();
  return Object.fromEntries(
    [...text.matchAll(/^(reins_\S+) (.+)$/gm)].map(([, name, value]) => [name, Number(value)]),
  );
}

export const endsWith = (code) => ({ errors: [{ extensions: { code } }] });

export const times = (count, each) => Promise.all(Array.from({ length: count }, (_, index) => each(index)));

export const objectOf = (properties, more = {}) => ({ type: "object", properties, ...more });
