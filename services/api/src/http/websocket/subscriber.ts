import { hash } from "node:crypto";
import type { Account } from "../../core/budget/account.ts";
import { Holding } from "../../core/budget/holding.ts";
import { memorySize, parsedSize } from "../../core/budget/memory-size.ts";
import type { Asker } from "../../graphql/context.ts";
import { readAgain, type Operation } from "../operations.ts";
import type { Outbox } from "./outbox.ts";

/** Variables up to this size are part of what any subscription is taken to hold. */
const USUAL_VARIABLES_BYTES = 1024;
const BYTES_PER_QUERY = 400;

/** The socket that a subscription is on. */
export interface Peer {
  readonly asker: Asker;
  readonly outbox: Outbox;
  /** Ends an operation, and tells the client why. */
  fail(id: string, error: unknown): void;
}

/** A query's text, which an account holds once however many of its subscriptions have it. */
interface HeldQuery {
  query: string;
  queryHash: string;
  holding: Holding;
  users: number;
}

const queriesOf = new WeakMap<Account, Map<string, HeldQuery>>();

/** One subscription on one socket. A fleet has a hundred thousand, so it keeps little, and no closure. */
export class Subscriber {
  /** Equal for subscribers with the same operation and variables. */
  readonly key: string;
  readonly #query: HeldQuery;
  readonly #operationName: string | undefined;
  readonly #variables: Record<string, unknown>;
  readonly #holding: Holding;
  #hasLeft = false;

  /** Throws if the account has no room for it. `bytes` is what its kind of subscription takes. */
  constructor(
    readonly peer: Peer,
    readonly id: string,
    operation: Operation,
    bytes: number,
  ) {
    const { account } = peer.asker;
    const request = JSON.stringify([operation.operationName, operation.variableValues]);
    const ownBytes = bytes + Math.max(parsedSize(request) + 2 * id.length - USUAL_VARIABLES_BYTES, 0);
    this.#holding = new Holding(account, true).add(ownBytes);
    try {
      this.#query = holdQuery(account, operation);
    } catch (refusal) {
      this.#holding.release();
      throw refusal;
    }
    this.key = hash("sha256", operation.queryHash + request, "base64");
    this.#operationName = operation.operationName;
    this.#variables = operation.variableValues;
  }

  get hasLeft(): boolean {
    return this.#hasLeft;
  }

  get operation(): Operation {
    const { query, queryHash } = this.#query;
    return readAgain({ query, operationName: this.#operationName, variables: this.#variables }, queryHash);
  }

  /** Its socket calls this once, when it ends for any reason. */
  leave(): void {
    this.#hasLeft = true;
    this.#holding.release();
    if (--this.#query.users > 0) return;
    this.#query.holding.release();
    queriesOf.get(this.peer.asker.account)?.delete(this.#query.queryHash);
  }
}

function holdQuery(account: Account, { query, queryHash }: Operation): HeldQuery {
  const queries = queriesOf.get(account) ?? new Map<string, HeldQuery>();
  queriesOf.set(account, queries);
  const held = queries.get(queryHash) ?? {
    query,
    queryHash,
    holding: new Holding(account, true).add(BYTES_PER_QUERY + memorySize(query)),
    users: 0,
  };
  queries.set(queryHash, held);
  held.users++;
  return held;
}
