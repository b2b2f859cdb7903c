import { setImmediate as nextTurn } from "node:timers/promises";
import { isBusy, OverBudget } from "../../core/budget/account.ts";
import { Holding } from "../../core/budget/holding.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Round } from "../../modules/live-board/watch-board.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Operation } from "../operations.ts";
import { renderTasks, serialiseEvent, type Frame, type KeyedTask } from "./render-tasks.ts";
import { Executions, StreamSubscriber } from "./stream-subscriber.ts";
import type { Peer, Subscriber } from "./subscriber.ts";

type Rendered = Awaited<ReturnType<typeof renderTasks>>;

/** An event ends once it holds this much, and an execution aims at as much. */
const PAGE_BYTES = 1024 * 1024;
/** How many different configs one execution has: before their size is known, and at most. */
const BATCH = { first: 16, most: 128 };

/** Pushes `effectiveConfigs`. It executes a config once for all the tasks that have it, and sends only what differs. */
export class BoardPushes {
  readonly #executions = new Executions<Rendered>();

  constructor(private readonly endpoint: Endpoint) {}

  subscribe(peer: Peer, id: string, operation: Operation): Subscriber {
    const { endpoint } = this;
    const subscriber = new StreamSubscriber(peer, id, operation);
    const sender = new BoardSender(subscriber, (part) =>
      this.#executions.share(
        subscriber,
        JSON.stringify([part.revision, part.tasks.map((it) => it.request?.task)]),
        () => renderTasks(endpoint, peer.asker, subscriber.operation, part),
      ),
    );
    return subscriber.serve<Round>(endpoint.services, (round) => sender.send(round));
  }
}

class BoardSender {
  /** The digest of what each task was last sent as. */
  readonly #sent = new Map<string, string>();
  #batch = BATCH.first;
  #isComplete = false;

  constructor(
    private readonly subscriber: StreamSubscriber,
    private readonly render: (part: Round) => Promise<Rendered>,
  ) {}

  async send(round: Round): Promise<void> {
    const holding = new Holding(this.subscriber.peer.asker.account);
    let frame: Frame | undefined;
    let page: KeyedTask[] = [];
    let pageBytes = 0;
    try {
      // An empty board's first event takes an execution too.
      for (let start = 0; start < round.tasks.length || (!frame && !this.#isComplete);) {
        const batch = await this.subscriber.inTurn(() => this.#renderFrom(round, start));
        if (!batch) return;
        ({ frame } = batch);
        holding.set(pageBytes + bytesOf(batch));
        for (const task of this.#differing(round, start, batch)) {
          if (page.length === LIMITS.pageSize || pageBytes >= PAGE_BYTES) {
            await this.#sendPage(frame, page);
            [page, pageBytes] = [[], 0];
          }
          page.push(task);
          pageBytes += task.rendered.bytes + task.key.length;
        }
        start += batch.tasks.length;
        if (start < round.tasks.length) await nextTurn();
      }
      const isFirst = !this.#isComplete;
      this.#isComplete = true;
      if (frame && (isFirst || page.length > 0)) await this.#sendPage(frame, page);
    } finally {
      holding.release();
    }
  }

  #sendPage(frame: Frame, page: KeyedTask[]): Promise<void> {
    return this.subscriber.send(() => serialiseEvent(frame, page, this.#isComplete));
  }

  /** As many as fit an answer. Only a config that is too large by itself ends the subscription. */
  async #renderFrom(round: Round, start: number): Promise<Rendered> {
    for (;;) {
      const tasks = round.tasks.slice(start, start + this.#batch);
      try {
        const batch = await this.render({ ...round, tasks });
        const fitting = Math.floor((PAGE_BYTES * tasks.length) / (bytesOf(batch) + 1));
        if (tasks.length > 0) this.#batch = Math.max(Math.min(fitting, 2 * this.#batch, BATCH.most), 1);
        return batch;
      } catch (error) {
        if (!(error instanceof OverBudget) || isBusy(error) || tasks.length <= 1) throw error;
        this.#batch = Math.ceil(tasks.length / 4);
      }
    }
  }

  *#differing(round: Round, start: number, batch: Rendered): Generator<KeyedTask> {
    for (const [index, rendered] of batch.tasks.entries()) {
      const { keys = [], request } = round.tasks[start + index] ?? {};
      for (const key of keys) {
        const differs = request ? this.#sent.get(key) !== rendered.digest : this.#sent.delete(key);
        if (request) this.#sent.set(key, rendered.digest);
        if (differs) yield { key, rendered };
      }
    }
  }
}

function bytesOf({ tasks }: Rendered): number {
  return tasks.reduce((sum, { bytes }) => sum + bytes, 0);
}
