import { rm } from "node:fs/promises";
import path from "node:path";
import { queryEmbedded } from "./embedded-database.ts";
import {
  dataOf,
  post,
  type GraphQLResult,
  type Operation,
  type RequestOptions,
  type Untyped,
  type Variables,
} from "./graphql-client.ts";
import { queryPostgres } from "./postgres/query.ts";
import { READY_LINE, reuseProcess, spawnServer, type Env, type ServerProcess } from "./server-process.ts";
import { prepareSite, writeAgentFile, type ReinsOptions, type Site } from "./site.ts";
import { subscribe, type Subscription } from "./subscription.ts";

/** Starts the real server as a child process, with folders and a database of its own. */
export async function startReins(options: ReinsOptions = {}): Promise<Reins> {
  return Reins.start(await prepareSite(options));
}

export class Reins {
  readonly #site: Site;
  /** One for each start. Only the last can be running. */
  readonly #processes: ServerProcess[] = [];
  readonly #subscriptions: Subscription[] = [];
  readonly #replicas: Reins[] = [];
  #env: Env;
  #url = "";
  #stopped: Promise<void> | undefined;

  private constructor(site: Site) {
    this.#site = site;
    this.#env = site.env;
  }

  static async start(site: Site): Promise<Reins> {
    const reins = new Reins(site);
    try {
      await reins.#spawn();
    } catch (error) {
      await reins.stop();
      throw error;
    }
    return reins;
  }

  /** The server's origin, with no slash at the end. */
  get url(): string {
    return this.#url;
  }

  /** Empty where a test removed REINS_ADMIN_TOKEN. */
  get token(): string {
    return this.#env.REINS_ADMIN_TOKEN ?? "";
  }

  get pid(): number | undefined {
    return this.#processes.at(-1)?.pid;
  }

  get dataDir(): string {
    return path.resolve(this.#site.cwd, this.#env.REINS_DATA_DIR ?? ".reins");
  }

  get agentsDir(): string {
    return this.#site.agentsDir;
  }

  get databaseUrl(): string | undefined {
    return this.#env.REINS_DATABASE_URL;
  }

  /** The variables that were set for the server, without those it inherits. */
  get env(): Env {
    return { ...this.#env };
  }

  /** Its stdout and stderr so far, over all restarts. */
  output(): string {
    return this.#processes.map((server) => server.output).join("");
  }

  request<Data = Untyped>(
    query: string,
    variables?: Variables,
    options?: RequestOptions,
  ): Promise<GraphQLResult<Data>> {
    return post(this.#operation(query, variables, options));
  }

  /** The answer's data. Rejects on GraphQL errors, which are on `.errors`. */
  async query<Data = Untyped>(query: string, variables?: Variables, options?: RequestOptions): Promise<Data> {
    return dataOf(await this.request<Data>(query, variables, options));
  }

  subscribe<Data = Untyped>(
    query: string,
    variables?: Variables,
    options?: RequestOptions,
  ): Subscription<Data> {
    const subscription = subscribe<Data>(this.#operation(query, variables, options));
    this.#subscriptions.push(subscription);
    return subscription;
  }

  writeAgent(file: string, text: string): Promise<void> {
    return writeAgentFile(this.agentsDir, file, text);
  }

  removeAgent(file: string): Promise<void> {
    return rm(path.join(this.agentsDir, file), { recursive: true });
  }

  /** Resolves with the exit code, or null if the server didn't handle the signal. */
  async kill(signal: NodeJS.Signals = "SIGTERM"): Promise<number | null> {
    return (await this.#processes.at(-1)?.kill(signal)) ?? null;
  }

  /** Starts again with the same data and port. Changes to the variables last. */
  async restart(env: Env = {}): Promise<void> {
    await this.kill();
    this.#env = { ...this.#env, ...env };
    await this.#spawn({ REINS_PORT: new URL(this.#url).port, ...env });
  }

  /** The rows of the last statement. On the embedded database this restarts the server. */
  async sql<Row = Untyped>(text: string): Promise<Row[]> {
    if (this.databaseUrl) return queryPostgres(this.databaseUrl, text);
    await this.kill();
    try {
      return await queryEmbedded(this.dataDir, text);
    } finally {
      await this.restart();
    }
  }

  /** Another server on the same PostgreSQL database and catalog folder. */
  async replica(env: Env = {}): Promise<Reins> {
    if (!this.databaseUrl) throw new Error("A replica needs PostgreSQL. Name the file *.postgres.test.ts.");
    const { REINS_DATA_DIR, REINS_PORT, ...shared } = this.#env;
    const site = await prepareSite({ env: { ...shared, ...env } });
    const replica = await Reins.start({ ...site, agentsDir: this.agentsDir });
    this.#replicas.push(replica);
    return replica;
  }

  /** Ends its subscriptions, its replicas and itself, and removes its folders and database. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#tearDown());
  }

  async #tearDown(): Promise<void> {
    try {
      await Promise.all(this.#subscriptions.map((subscription) => subscription.close()));
      await Promise.all([this.kill(), ...this.#replicas.map((replica) => replica.stop())]);
    } finally {
      await this.#site.remove();
    }
  }

  async #spawn(env: Env = {}): Promise<void> {
    const start = this.#site.ownProcess ? spawnServer : reuseProcess;
    const server = start(this.#site.cwd, { ...this.#env, ...env });
    this.#processes.push(server);
    const [, url = ""] = await server.waitForOutput(READY_LINE);
    this.#url = new URL(url).origin;
  }

  #operation(query: string, variables?: Variables, options?: RequestOptions): Operation {
    return { url: `${this.#url}/graphql`, token: this.token, query, variables, ...options };
  }
}
