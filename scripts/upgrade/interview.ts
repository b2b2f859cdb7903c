import type { Reins } from "@reins/testkit";
import type { Question } from "../release/questions.ts";
import { VARIABLES, WITH_SECRETS } from "./fill.ts";
import { selectionsOf } from "./selections.ts";

export interface Answered extends Question {
  variables: object;
  answer: { data: unknown; errorCodes: unknown[] };
}

// oxlint-disable-next-line typescript/no-explicit-any -- the previous release's answers have no types here
type Untyped = any;

type Scope = Record<string, string | number | undefined>;

const SCOPE_VARIABLES = "$project: ID, $list: ID, $task: ID, $blueprint: ID, $asOf: Revision";
const SCOPE = "project: $project, list: $list, task: $task, blueprint: $blueprint, asOf: $asOf";

export async function answerTo(
  reins: Reins,
  question: Omit<Answered, "answer">,
): Promise<Answered["answer"]> {
  const { query, variables, token = reins.token } = question;
  const { data = null, errors = [] } = await reins.request(query, { ...variables }, { token });
  return { data, errorCodes: errors.map(({ extensions }) => extensions?.code) };
}

/** Asks a server for all that it holds, in every field of its schema, and keeps the questions to ask another. */
export class Interview {
  readonly answered: Answered[] = [];
  readonly #all: (type: string) => string;

  constructor(
    private readonly reins: Reins,
    sdl: string,
  ) {
    this.#all = selectionsOf(sdl);
  }

  /** `tokens` has their secrets by name. */
  async askEverything(tokens: Record<string, string>): Promise<void> {
    const all = this.#all;
    await this.#askAboutAgents();
    await this.#pages("tokens", "tokens", all("Token"));
    await this.#ask("models", `{ modelUsage { ${all("ModelUsage")} } }`);
    await this.#ask("the global override", `{ globalOverride { ${all("Override")} } }`);
    await this.#ask("the export", "{ exportConfig }");
    const scopes = await this.#askAboutScopes();
    await this.#askAboutThePast(scopes);
    await this.#askAboutReverts();

    for (const [name, token] of Object.entries({ admin: this.reins.token, ...tokens })) {
      await this.#ask(`the viewer, as ${name}`, `{ viewer { ${all("Viewer")} } }`, token);
      await this.#pages(`runs, as ${name}`, "runs", all("Run"), { token, size: 7 });
      await this.#pages(`profiles, as ${name}`, "profiles", all("Profile"), { token, size: 10 });
      const commit =
        name === "admin" ? `${all("Commit")} changes(first: 200) { nodes { ${all("Change")} } }` : "revision";
      await this.#pages(`history, as ${name}`, "history", commit, {
        token,
        size: name === "admin" ? 25 : 200,
      });
      for (const scope of name === "admin" ? scopes : WITH_SECRETS) await this.#askForConfig(scope, token);
    }
  }

  async #askAboutAgents(): Promise<void> {
    const all = this.#all;
    const agents = await this.#pages("agents", "blueprints", "key versions { version }", {
      filter: "includeRemoved: true",
    });
    const agent = `query ($key: ID!) { blueprint(key: $key) { ${all("Blueprint")} } }`;
    for (const { key, versions } of agents) {
      await this.#ask(`the agent ${key}`, agent, undefined, { key });
      for (const { version } of [{ version: undefined }, ...versions]) {
        await this.#askForConfig({ blueprint: key, blueprintVersion: version });
      }
    }
  }

  /** Returns those that have a config of their own. */
  async #askAboutScopes(): Promise<Scope[]> {
    const all = this.#all;
    const scopes: Scope[] = [{ blueprint: "support" }, { project: "gone", task: "t1" }];
    for (const { key } of await this.#pages("projects", "projects", all("Project"), { size: 3 })) {
      const project = `project: ${JSON.stringify(key)}`;
      const within = `project(key: ${JSON.stringify(key)})`;
      await this.#pages(`the agents of ${key}`, "agents", "enabled profile { id } effectiveConfig { hash }", {
        within,
      });
      await this.#pages(`the history of ${key}`, "history", "revision", { filter: project, size: 10 });
      const lists = await this.#pages(`the lists of ${key}`, "lists", all("TaskList"), { within, size: 2 });
      const tasks = await this.#pages(`the tasks of ${key}`, "tasks", all("Task"), { within, size: 20 });
      scopes.push(
        { project: key },
        ...lists.map((list) => ({ project: key, list: list.key })),
        ...tasks.filter((task) => task.override).map((task) => ({ project: key, task: task.key })),
      );
    }
    return scopes;
  }

  /** Every scope, on either side of each commit that changed its config. */
  async #askAboutThePast(scopes: Scope[]): Promise<void> {
    const { revision } = await this.reins.query("{ revision }");
    const query = `query (${SCOPE_VARIABLES}) { configChange(${SCOPE}) { ${this.#all("ConfigChange")} } }`;
    for (const scope of scopes) {
      for (let asOf = revision; asOf;) {
        const at = { ...scope, asOf };
        await this.#askForConfig(at);
        asOf = (await this.#ask(`a change of ${JSON.stringify(at)}`, query, undefined, at))?.configChange
          ?.previous;
      }
    }
  }

  async #askAboutReverts(): Promise<void> {
    const filter = "kinds: [PROFILE, PROJECT, LIST, OVERRIDE, AGENT_TOGGLE, MODEL_REPLACEMENT]";
    for (const { revision } of await this.#pages("revertible commits", "history", "revision", { filter })) {
      const revert = `revert(input: { revision: ${revision}, dryRun: true }) { errors { code } changeCount }`;
      await this.#ask(`a revert of ${revision}`, `mutation { ${revert} }`);
    }
  }

  async #askForConfig(scope: Scope, token?: string): Promise<void> {
    const query = `query (${SCOPE_VARIABLES}, $blueprintVersion: String, $variables: JSONObject) {
      effectiveConfig(${SCOPE}, blueprintVersion: $blueprintVersion, variables: $variables) { ${this.#all("EffectiveConfig")} }
    }`;
    await this.#ask(`the config of ${JSON.stringify(scope)}`, query, token, {
      ...scope,
      variables: VARIABLES,
    });
  }

  /** Each page is a question of its own, with the cursor that this server gave. */
  async #pages(
    about: string,
    field: string,
    fields: string,
    { within = "", filter = "", size = 100, token = this.reins.token } = {},
  ): Promise<Untyped[]> {
    const page = `${field}(first: ${size}, after: $after ${filter}) { totalCount pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;
    const query = `query ($after: String) { ${within ? `${within} { ${page} }` : page} }`;
    const nodes = [];
    for (let after = null, number = 1; ; number++) {
      const data: Untyped = await this.#ask(`${about}, page ${number}`, query, token, { after });
      const found = (within ? data?.project : data)?.[field];
      nodes.push(...(found?.nodes ?? []));
      if (!found?.pageInfo.hasNextPage) return nodes;
      after = found.pageInfo.endCursor;
    }
  }

  async #ask(about: string, query: string, token = this.reins.token, variables = {}): Promise<Untyped> {
    const question = { about, query, token, variables };
    const answer = await answerTo(this.reins, question);
    // A question that is refused for its form would be refused by both, and show nothing.
    const isBadQuestion = answer.errorCodes.some(
      (code) => code === "BAD_USER_INPUT" || code === "LIMIT_EXCEEDED",
    );
    if (isBadQuestion) await this.reins.query(query, variables, { token });
    this.answered.push({ ...question, answer });
    return answer.data;
  }
}
