import { setImmediate as nextTurn } from "node:timers/promises";
import { isBusy, OverBudget } from "../../core/budget/account.ts";
import { LIMITS } from "../../core/limits.ts";
import type { AlikeTasks } from "../../modules/live-board/alike.ts";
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
  #isFirst = true;
  #isComplete = false;

  constructor(
    private readonly subscriber: StreamSubscriber,
    private readonly render: (part: Round) => Promise<Rendered>,
  ) {}

  async send(round: Round): Promise<void> {
    let start = 0;
    do {
      if (start > 0) await nextTurn();
      await this.subscriber.untilSent(async () => {
        const batch = await this.#renderFrom(round, start);
        const isSent = this.#sendBatch(
          round.tasks.slice(start, start + batch.tasks.length),
          batch,
          start + batch.tasks.length === round.tasks.length,
        );
        if (isSent) start += batch.tasks.length;
        return isSent;
      });
    } while (start < round.tasks.length && !this.subscriber.hasLeft);
  }

  /** False where the room ran out. Another attempt then finds that the tasks which were sent no longer differ. */
  #sendBatch(alike: AlikeTasks[], { frame, tasks }: Rendered, isLast: boolean): boolean {
    let page: KeyedTask[] = [];
    let bytes = 0;
    for (const [index, rendered] of tasks.entries()) {
      for (const key of alike[index]?.keys ?? []) {
        if (this.#sent.get(key) === rendered.digest) continue;
        if (page.length === LIMITS.pageSize || bytes >= PAGE_BYTES) {
          if (!this.#sendPage(frame, page, this.#isComplete)) return false;
          [page, bytes] = [[], 0];
        }
        page.push({ key, rendered });
        bytes += rendered.bytes + key.length;
      }
    }
    const completes = isLast && !this.#isComplete;
    return (page.length === 0 && !completes) || this.#sendPage(frame, page, this.#isComplete || isLast);
  }

  #sendPage(frame: Frame, page: KeyedTask[], isComplete: boolean): boolean {
    const flags = { first: this.#isFirst, complete: isComplete };
    if (!this.subscriber.trySend(serialiseEvent(frame, page, flags))) return false;
    this.#isFirst = false;
    this.#isComplete = isComplete;
    for (const { key, rendered } of page) {
      if (rendered.digest === undefined) this.#sent.delete(key);
      else this.#sent.set(key, rendered.digest);
    }
    return true;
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
}

function bytesOf({ tasks }: Rendered): number {
  return tasks.reduce((sum, { bytes }) => sum + bytes, 0);
}
