import { expect } from "vitest";

// What a host would keep of Reins, kept in the plainest way.

const FILTER = "$project: ID, $kinds: [ChangeKind!]";
const CHANGES = "nodes { kind key record } pageInfo { hasNextPage endCursor }";

/** All pages of `records`, as a map from kind and key to the record. `between` runs after each page. */
export async function listRecords(scene, args = {}, between = async () => {}) {
  const query = `query (${FILTER}, $asOf: Revision, $first: Int, $after: String) {
    records(project: $project, kinds: $kinds, asOf: $asOf, first: $first, after: $after) { revision ${CHANGES} } }`;
  const records = new Map();
  for (let after = null; ;) {
    const { revision, nodes, pageInfo } = (await scene.query(query, { ...args, after })).records;
    for (const { kind, key, record } of nodes) {
      expect(records.has(`${kind} ${key}`)).toBe(false);
      records.set(`${kind} ${key}`, record);
    }
    if (!pageInfo.hasNextPage) return { revision, records };
    after = pageInfo.endCursor;
    await between();
  }
}

/** A copy that `records` starts and `changes` keeps up, three changes to a page. */
export class Copy {
  changedKinds = new Set();

  static async start(scene, filter = {}) {
    return Object.assign(new Copy(), { scene, filter }, await listRecords(scene, { ...filter, first: 7 }));
  }

  /** Subscribes from where it has got to. */
  connect() {
    this.commits = this.scene.subscribe(
      `subscription (${FILTER}, $after: Revision) {
        changes(project: $project, kinds: $kinds, after: $after) { revision changes(first: 3) { ${CHANGES} } } }`,
      { ...this.filter, after: this.revision },
    );
    return this;
  }

  /** Takes in the commits up to this one, which must have a change for it. */
  async reach(last) {
    while (this.revision < last) {
      const { revision, changes } = await this.commits.next();
      expect(revision).toBeGreaterThan(this.revision);
      for (const { kind, key, record } of await this.#allOf(revision, changes)) {
        this.changedKinds.add(kind);
        if (record) this.records.set(`${kind} ${key}`, record);
        else this.records.delete(`${kind} ${key}`);
      }
      this.revision = revision;
    }
  }

  async #allOf(revision, { nodes, pageInfo }) {
    if (!pageInfo.hasNextPage) return nodes;
    const { commit } = await this.scene.query(
      `query (${FILTER}, $revision: Revision!, $after: String) {
        commit(revision: $revision, project: $project, kinds: $kinds, defaultKinds: true) {
          changes(first: 3, after: $after) { ${CHANGES} } } }`,
      { ...this.filter, revision, after: pageInfo.endCursor },
    );
    // An erasure may have taken the rest.
    return commit ? [...nodes, ...(await this.#allOf(revision, commit.changes))] : nodes;
  }
}

/** A board's badges, kept from `effectiveConfigs` for as long as the subscription lasts. */
export class Badges {
  configs = new Map();
  events = [];

  constructor(scene, args, fields = "model") {
    Object.assign(this, { scene, args, fields });
    this.subscription = scene.subscribe(
      `subscription ($project: ID!, $list: ID) {
        effectiveConfigs(project: $project, list: $list) { revision first complete tasks { key config { ${fields} } } } }`,
      args,
    );
  }

  /** Takes in one event, and gives its configs by their tasks' keys. */
  async next() {
    const event = await this.subscription.next();
    this.events.push(event);
    for (const { key, config } of event.tasks) {
      if (config) this.configs.set(key, config);
      else expect(this.configs.delete(key)).toBe(true);
    }
    return Object.fromEntries(event.tasks.map(({ key, config }) => [key, config]));
  }

  async complete() {
    while (!this.events.at(-1)?.complete) await this.next();
    return this;
  }

  /** What reads give for the first 500 tasks. Null without the project. */
  async fresh() {
    const { project } = await this.scene.query(
      `query ($project: ID!, $list: ID) {
        project(key: $project) { tasks(list: $list, first: 500) { nodes { key effectiveConfig { ${this.fields} } } } } }`,
      this.args,
    );
    return project && new Map(project.tasks.nodes.map((it) => [it.key, it.effectiveConfig]));
  }
}
