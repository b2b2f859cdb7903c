import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { Reins } from "@reins/testkit";
import WebSocket from "ws";
import { asWorker, bodyOf, post, range, type Target } from "./requests.ts";
import { figure, median, type Row } from "./table.ts";

const WARM_UP = 5;
const ROUNDS = 15;
const PATIENCE_MS = 60_000;

const BADGE = "model enabled agent { blueprintKey profileKey name }";
const WHOLE_BOARD = `subscription ($project: ID!) { effectiveConfigs(project: $project) { tasks { key config { ${BADGE} } } } }`;
const ONE_TASK = `subscription ($project: ID, $task: ID) { effectiveConfig(project: $project, task: $task) { ${BADGE} } }`;
const APPLY = "mutation ($input: ApplyConfigInput!) { applyConfig(input: $input) { errors { message } } }";
const CHANGE =
  "mutation ($input: SetListOverrideInput!) { setListOverride(input: $input) { errors { message } } }";

type Config = { model: string };
interface Message {
  id: string;
  payload?: {
    data?: { effectiveConfig?: Config; effectiveConfigs?: { tasks: { key: string; config: Config }[] } };
  };
}

/** A page with a badge for each task of a project of its own, which parses every message as a browser would. */
class BoardPage {
  readonly project = `board-${randomUUID()}`;
  readonly #keys: string[];
  #socket: WebSocket | undefined;
  #onBadge = (_key: string, _config: Config): void => undefined;

  constructor(
    private readonly reins: Reins,
    count: number,
  ) {
    this.#keys = range(count, (index) => `SHOP-${index}`);
  }

  /** Every tenth task has instructions of its own, and so a config that no other has. */
  async store(): Promise<void> {
    const tasks = this.#keys.map((key, index) => {
      const override = index % 10 === 0 ? { override: { instructions: `Mind ${key}.` } } : {};
      return [key, { list: "todo", ...override }] as const;
    });
    const lists = { todo: { override: { agent: { blueprint: "worker" }, model: "first" } } };
    const projects = { [this.project]: { lists, tasks: Object.fromEntries(tasks) } };
    await post(this.reins, bodyOf(APPLY, { input: { document: { format: 1, projects } } }));
  }

  async open({ url, token }: Target, query: string): Promise<void> {
    const socket = new WebSocket(`${url.replace("http", "ws")}/graphql`, "graphql-transport-ws");
    this.#socket = socket;
    await once(socket, "open");
    socket.send(JSON.stringify({ type: "connection_init", payload: { authorization: `Bearer ${token}` } }));
    await once(socket, "message");
    socket.on("message", (text: Buffer) => {
      const { id, payload } = JSON.parse(text.toString()) as Message;
      const { effectiveConfig, effectiveConfigs } = payload?.data ?? {};
      if (effectiveConfig) this.#onBadge(id, effectiveConfig);
      for (const { key, config } of effectiveConfigs?.tasks ?? []) this.#onBadge(key, config);
    });
    for (const id of query === ONE_TASK ? this.#keys : ["board"]) {
      const variables = { project: this.project, task: query === ONE_TASK ? id : undefined };
      socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables } }));
    }
    await this.#allShow("first");
  }

  /** Milliseconds from sending a change of the list's model until every badge shows it. */
  async timeChange(): Promise<number> {
    const input = { project: this.project, list: "todo", model: randomUUID() };
    const start = performance.now();
    const [end] = await Promise.all([
      this.#allShow(input.model),
      post(this.reins, bodyOf(CHANGE, { input })),
    ]);
    return end - start;
  }

  close(): void {
    this.#socket?.terminate();
  }

  #allShow(model: string): Promise<number> {
    const behind = new Set(this.#keys);
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${behind.size} badges heard nothing.`)), PATIENCE_MS);
      this.#onBadge = (key, config): void => {
        assert.ok(config.model === model && behind.delete(key));
        if (behind.size > 0) return;
        clearTimeout(timer);
        resolve(performance.now());
      };
    });
  }
}

export async function measureBoard(reins: Reins): Promise<Row[]> {
  const worker = await asWorker(reins);
  const ways = [
    { page: new BoardPage(reins, 1000), query: WHOLE_BOARD, times: [] as number[] },
    { page: new BoardPage(reins, 1000), query: ONE_TASK, times: [] as number[] },
    { page: new BoardPage(reins, 10_000), query: WHOLE_BOARD, times: [] as number[] },
  ];
  try {
    for (const { page, query } of ways) {
      await page.store();
      await page.open(worker, query);
    }
    for (let round = 0; round < WARM_UP + ROUNDS; round++)
      for (const { page, times } of ways) times.push(await page.timeChange());
  } finally {
    for (const { page } of ways) page.close();
  }
  const [board = 0, oneByOne = 0, large = 0] = ways.map(({ times }) => median(times.slice(WARM_UP)));
  return [
    {
      what: "a list's change reaching a board of 1,000 tasks",
      reins: figure(board, " ms"),
      baseline: `a subscription for each, ${figure(oneByOne, " ms")}`,
      result: oneByOne / board,
      goal: { atLeast: 1 },
    },
    {
      what: "a list's change reaching a board of 10,000 tasks",
      reins: figure(large, " ms"),
      baseline: `1,000 tasks, ${figure(board, " ms")}`,
      result: large / board,
      goal: { atMost: 12 },
    },
  ];
}
