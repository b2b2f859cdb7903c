import type { ReactiveController, ReactiveControllerHost } from "lit";

export interface Lease {
  release(): void;
}

/** Holds whatever a render asks for, until a render no longer does or the element is removed. */
export class Leases<Held extends Lease = Lease> implements ReactiveController {
  readonly #held = new Map<string, Held>();
  readonly #wanted = new Set<string>();

  constructor(host: ReactiveControllerHost) {
    host.addController(this);
  }

  /** One key must always stand for one kind of thing. */
  use<Kind extends Held>(key: string, acquire: () => Kind): Kind {
    const lease = (this.#held.get(key) as Kind | undefined) ?? acquire();
    this.#held.set(key, lease);
    this.#wanted.add(key);
    return lease;
  }

  values(): Held[] {
    return [...this.#held.values()];
  }

  hostUpdated(): void {
    for (const [key, lease] of this.#held) {
      if (this.#wanted.has(key)) continue;
      this.#held.delete(key);
      lease.release();
    }
    this.#wanted.clear();
  }

  hostDisconnected(): void {
    this.#wanted.clear();
    this.hostUpdated();
  }
}
