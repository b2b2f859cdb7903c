import type { ServerResponse } from "node:http";
import { Transform, type Readable } from "node:stream";
import type { Viewer } from "../core/access.ts";
import { OverBudget } from "../core/budget/account.ts";
import { Holding } from "../core/budget/holding.ts";
import { parsedSize } from "../core/budget/memory-size.ts";
import type { Asker } from "../graphql/context.ts";
import { askerFor, REQUEST_BYTES } from "./asker.ts";
import type { Endpoint } from "./endpoint.ts";
import { treeBytes, type Operation } from "./operations.ts";

/** How long a request waits for its tenant's turn before it is refused. */
const PATIENCE_MS = 5000;
const DISCARD_PATIENCE_MS = 500;
/** A body arrives in stretches too short to be charged for, so its time is reckoned from its length. */
const READ_BYTES_PER_MS = 500_000;

/** One HTTP request on its caller's account: from before its body is read until its answer has left. */
export class Exchange {
  readonly asker: Asker;
  readonly #holding: Holding;
  #isClosed: boolean;
  #isWorking = false;

  constructor(endpoint: Endpoint, viewer: Viewer, response: ServerResponse) {
    this.asker = askerFor(endpoint, viewer, () => this.#isClosed);
    this.#holding = new Holding(this.asker.account);
    // A response that waits behind another on its connection doesn't hear of that closing.
    const { socket } = response.req;
    const close = (): void => {
      socket.off("close", close);
      this.#isClosed = true;
      this.#settle();
    };
    this.#isClosed = socket.destroyed;
    response.once("close", close);
    if (!response.socket) socket.setMaxListeners(0).once("close", close);
  }

  /** Each of these throws if there is no room. */
  holdRequest(bodyBytes: number): void {
    this.hold(REQUEST_BYTES + bodyBytes);
  }

  hold(bytes: number): void {
    this.#holding.add(bytes);
    this.#settle();
  }

  /** For a body that doesn't say how long it is. */
  holdAsItComes(body: Readable): Readable {
    const counted = new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        try {
          this.hold(chunk.length);
        } catch (refusal) {
          return done(refusal as Error);
        }
        done(null, chunk);
      },
    });
    return body.on("error", (error) => counted.destroy(error)).pipe(counted);
  }

  /** Before the text is parsed, which is when it would take the memory. */
  holdParsed(text: string): void {
    this.asker.account.pace.charge(text.length / READ_BYTES_PER_MS);
    this.hold(parsedSize(text));
  }

  holdOperation(operation: Operation): void {
    this.hold(treeBytes(operation));
  }

  /** Runs the work in the tenant's turn. What it was given stays on the account until it ends, whoever has left. */
  async inTurn<Answer extends { body: Buffer }>(work: () => Promise<Answer>): Promise<Answer> {
    const { pace } = this.asker.account;
    this.#isWorking = true;
    try {
      if (pace.isPaced && !(await pace.turn(PATIENCE_MS))) {
        const message =
          "These requests have used up their share of the server's time. Send fewer slow ones at once.";
        throw new OverBudget(message, Math.ceil((pace.delayMs + 1) / 1000));
      }
      const answer = await work();
      this.#holding.set(this.#holding.bytes + answer.body.length);
      return answer;
    } finally {
      this.#isWorking = false;
      this.#settle();
    }
  }

  /** Reading a body only to throw it away takes time too, so a sender who never waits is slowed down. */
  async beforeDiscarding(bytes: number): Promise<void> {
    const { pace } = this.asker.account;
    await pace.turn(DISCARD_PATIENCE_MS);
    pace.charge(bytes / READ_BYTES_PER_MS);
  }

  #settle(): void {
    if (this.#isClosed && !this.#isWorking) this.#holding.release();
  }
}
