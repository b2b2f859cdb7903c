import type { ChildProcess } from "node:child_process";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const OTHER_SIGNALS = ["SIGUSR1", "SIGUSR2"] as const;

/** Forwards this process's signals to the child, so that this process survives them and can finish the run. */
export class SignalRelay {
  child: ChildProcess | null = null;
  /** The last signal that asked for a stop. */
  stoppedBy: NodeJS.Signals | null = null;
  readonly #beforeSpawn = new AbortController();

  constructor() {
    for (const signal of STOP_SIGNALS) {
      process.on(signal, () => {
        this.stoppedBy = signal;
        if (this.child) this.child.kill(signal);
        else this.#beforeSpawn.abort();
      });
    }
    for (const signal of OTHER_SIGNALS) process.on(signal, () => this.child?.kill(signal));
  }

  /** Aborts if a stop signal arrives before the child has been started. */
  get stoppedBeforeSpawn(): AbortSignal {
    return this.#beforeSpawn.signal;
  }
}
