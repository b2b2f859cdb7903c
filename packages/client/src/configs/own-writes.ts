import { NewestRevisionDocument } from "../generated/operations.ts";
import type { Endpoint } from "../transport/endpoint.ts";
import { post } from "../transport/http.ts";

/** The task that a write was limited to. */
export interface WrittenTask {
  project?: string;
  task: string;
}

/** Knows which revision a configuration must have, to include all that this client has written. */
export class OwnWrites {
  readonly #endpoint: Endpoint;
  readonly #signal: AbortSignal;
  readonly #listeners: ((only?: WrittenTask) => void)[] = [];
  /** Undefined from a write until a read asks the server. */
  #revision: Promise<number> | undefined = Promise.resolve(0);

  constructor(endpoint: Endpoint, signal: AbortSignal) {
    this.#endpoint = endpoint;
    this.#signal = signal;
  }

  listen(listener: (only?: WrittenTask) => void): void {
    this.#listeners.push(listener);
  }

  /** Call it once a write has been answered, or has failed. */
  note(only?: WrittenTask): void {
    this.#revision = undefined;
    for (const listener of this.#listeners) listener(only);
  }

  /** The server is asked, once for any number of writes and reads, since a mutation needn't select `revision`. */
  revision(): Promise<number> {
    return this.#revision ?? this.askAgain();
  }

  /** For a revision that doesn't arrive: the server may have been given another database, with lower ones. */
  askAgain(): Promise<number> {
    const asked = post(this.#endpoint, NewestRevisionDocument, {}, this.#signal).then((it) => it.revision);
    this.#revision = asked;
    asked.catch(() => {
      if (this.#revision === asked) this.#revision = undefined;
    });
    return asked;
  }
}
