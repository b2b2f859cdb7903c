import { spawn, type ChildProcess, type SpawnOptions } from "node:child_process";
import { EventEmitter } from "node:events";
import { withDeadline } from "./deadline.ts";
import { reapOnExit } from "./leftovers.ts";

const PATIENCE_SECONDS = 45;

interface ProgramOptions extends SpawnOptions {
  /** What errors call the program. */
  name: string;
  /** The signal that ends it for certain. */
  killSignal?: NodeJS.Signals;
  /** Opens the channel that `send` needs. */
  takesMessages?: boolean;
}

/** A child process whose output is kept, and which never outlives this process. */
export class Program {
  readonly #name: string;
  readonly #killSignal: NodeJS.Signals;
  readonly #child: ChildProcess;
  readonly #exited: Promise<number | null>;
  readonly #events = new EventEmitter<{ output: [] }>();
  #output = "";

  constructor(command: string, args: string[], settings: ProgramOptions) {
    const { name, killSignal = "SIGKILL", takesMessages, ...options } = settings;
    this.#name = name;
    this.#killSignal = killSignal;
    this.#child = spawn(command, args, {
      ...options,
      stdio: ["ignore", "pipe", "pipe", takesMessages ? "ipc" : "ignore"],
    });

    const { pid, stdout, stderr } = this.#child;
    if (pid !== undefined) this.#child.once("exit", reapOnExit({ pid, signal: killSignal }));
    for (const stream of [stdout, stderr]) {
      stream?.setEncoding("utf8").on("data", (text: string) => this.#record(text));
    }
    this.#child.on("error", (error) => this.#record(`${error.message}\n`));
    this.#exited = new Promise((resolve) => this.#child.once("close", resolve));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get output(): string {
    return this.#output;
  }

  clearOutput(): void {
    this.#output = "";
  }

  send(message: object): void {
    this.#child.send(message);
  }

  signal(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  /** Rejects, with the program's output, if it exits first. */
  async waitForOutput(pattern: RegExp): Promise<RegExpExecArray> {
    let check = (): void => {};
    const printed = new Promise<RegExpExecArray>((resolve, reject) => {
      check = (): void => {
        const match = pattern.exec(this.#output);
        if (match) resolve(match);
      };
      this.#events.on("output", check);
      check();
      void this.#exited.then((code) => {
        const ending = code === null ? `was ended by ${this.#child.signalCode}` : `exited with code ${code}`;
        reject(new Error(this.#describe(ending)));
      });
    });
    try {
      return await this.#endIfLate(printed, `had not printed ${String(pattern)}`);
    } finally {
      this.#events.off("output", check);
    }
  }

  /** Resolves with the exit code, or null if a signal ended the program. */
  waitForExit(): Promise<number | null> {
    return this.#endIfLate(this.#exited, "had not exited");
  }

  kill(signal: NodeJS.Signals): Promise<number | null> {
    this.signal(signal);
    return this.waitForExit();
  }

  async #endIfLate<T>(work: Promise<T>, delay: string): Promise<T> {
    try {
      return await withDeadline(work, PATIENCE_SECONDS, () => this.#describe(delay));
    } catch (error) {
      this.#child.kill(this.#killSignal);
      await this.#exited;
      throw error;
    }
  }

  #record(text: string): void {
    this.#output += text;
    this.#events.emit("output");
  }

  #describe(event: string): string {
    return `${this.#name} ${event}. Its output:\n${this.#output}`;
  }
}
