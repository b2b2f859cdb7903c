import type { Account, Claim } from "./account.ts";

/** Memory that is on an account until its owner lets go: a request's input, unsent output, or a subscription. */
export class Holding implements Claim {
  #bytes = 0;

  constructor(
    private readonly account: Account,
    readonly isLasting = false,
  ) {}

  get bytes(): number {
    return this.#bytes;
  }

  /** Throws if there is no room. */
  add(bytes: number): this {
    const refusal = this.account.makeRoom(this, bytes);
    if (refusal) throw refusal;
    this.set(this.#bytes + bytes);
    return this;
  }

  tryAdd(bytes: number): boolean {
    const hasRoom = this.account.makeRoom(this, bytes) === null;
    if (hasRoom) this.set(this.#bytes + bytes);
    return hasRoom;
  }

  /** For memory that is in use already, and so counts whether or not it fits. */
  set(bytes: number): void {
    this.account.count(bytes - this.#bytes);
    this.#bytes = bytes;
  }

  release(): void {
    this.set(0);
  }
}
