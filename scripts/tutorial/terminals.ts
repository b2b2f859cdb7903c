import assert from "node:assert/strict";
import { Program, READY_LINE } from "@reins/testkit";
import { run } from "../install/run.ts";
import { patternOf } from "../manual/commands.ts";

const RESULTS_PATIENCE_MS = 45_000;

export interface Setup {
  /** An empty project in which `reins` is installed. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** A command to run in place of the page's `node worker.mjs`. */
  worker?: string;
}

/** The reader's three terminals: the server's, the worker's, and one for all other commands. */
export class Terminals {
  /** The address that the server printed, which signs its reader in. */
  consoleLink = "";
  readonly #setup: Setup;
  readonly #env: NodeJS.ProcessEnv;
  #server: Program | undefined;
  #worker: Program | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    // npx must never fetch a package named `reins`, which is someone else's.
    this.#env = { ...setup.env, REINS_PORT: "0", npm_config_offline: "true", npm_config_yes: "false" };
  }

  async enter(command: string, shown: string[]): Promise<void> {
    if (command.endsWith("reins serve")) return this.#serve(command, shown);
    assert(this.#server, "The server must be started first.");
    if (/\bnode \S+$/.test(command)) {
      this.#worker = this.#start("The worker", command.replace(/node \S+$/, this.#setup.worker ?? "$&"));
      return this.workerPrints(shown.join("\n"));
    }
    // A trial's results come in with the worker's runs, so the reader asks until they are there.
    const deadline = Date.now() + (command.includes("reins status") ? RESULTS_PATIENCE_MS : 0);
    for (;;) {
      const output = await run(["bash", "-c", command], { cwd: this.#setup.folder, env: this.#env });
      const lack = findLack(output, shown);
      if (!lack) return;
      assert(Date.now() < deadline, lack);
    }
  }

  /** Waits for exactly these lines. The worker's counts are the same for every reader. */
  async workerPrints(text: string): Promise<void> {
    assert(this.#worker, "The worker must be started first.");
    const literal = text.trim().replace(/[^\w\s]/g, "\\$&");
    await this.#worker.waitForOutput(new RegExp(`^${literal}$`, "m"));
  }

  /** Resolves with the server's exit code. */
  async close(): Promise<number | null | undefined> {
    await this.#worker?.kill("SIGKILL");
    return this.#server?.kill("SIGTERM");
  }

  async #serve(command: string, shown: string[]): Promise<void> {
    // Without npx in between, a signal reaches the server itself.
    this.#server = this.#start("Reins", command.replace("npx ", "node_modules/.bin/"));
    [, this.#env.REINS_URL] = await this.#server.waitForOutput(READY_LINE);
    [, this.consoleLink = ""] = await this.#server.waitForOutput(/(http\S+#token=\S+)\s/);
    assert.equal(findLack(this.#server.output, shown), undefined);
  }

  #start(name: string, command: string): Program {
    return new Program("bash", ["-c", command], { name, cwd: this.#setup.folder, env: this.#env });
  }
}

/** Says which line is missing, unless the output has all in their order. Any figure stands for any other. */
function findLack(output: string, shown: string[]): string | undefined {
  const withoutFigures = (line: string): string => line.trim().replace(/[+−]?\$?\d+([.,]\d+)*/g, "0");
  let rest = output.split("\n").map(withoutFigures);
  for (const line of shown) {
    const found = rest.findIndex((printed) => patternOf(withoutFigures(line)).test(printed));
    if (found < 0) return `The command doesn't print:\n${line}\nIt prints:\n${output}`;
    rest = rest.slice(found + 1);
  }
  return undefined;
}
