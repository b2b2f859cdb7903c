import type { Agent, DeploymentOf } from "@reins/agent-defs";
import type { Config, Scope } from "../configs/types.ts";
import type { Problem } from "../errors.ts";
import type { RecordedRunFunction, RecordedRunScope, RunFunction, RunScope } from "../runs/types.ts";

export interface RegisterOptions<A extends Agent = Agent> {
  /** Checked against the agent's schema, so a value may come straight from `process.env`. It is never sent. */
  deployment?: { [Name in keyof DeploymentOf<A>]: DeploymentOf<A>[Name] | undefined };
  /** Makes this version current now, though a newer one is alive. */
  makeCurrent?: boolean;
  /** How long the version counts as alive after each heartbeat. 60 unless given. */
  ttlSeconds?: number;
  /** Goes into the history. */
  note?: string;
}

/** The options are required exactly when a deployment field is. */
export type RegisterArguments<A extends Agent> =
  Record<never, never> extends DeploymentOf<A>
    ? [options?: RegisterOptions<A>]
    : [options: RegisterOptions<A> & Required<Pick<RegisterOptions<A>, "deployment">>];

/** A registered agent. It always gets values that fit its own version, whichever version is current. */
export interface Worker<Settings> {
  readonly key: string;
  /** A hash of the agent's definition. */
  readonly version: string;
  /** The server's remarks on the definition. Empty until it is back, after a start from the cache file. */
  readonly warnings: readonly Problem[];
  /** Like `client.config`, with typed settings. */
  config(scope?: Omit<Scope, "blueprint">): Promise<Config<Settings>>;
  /** Like `client.run`, with typed settings. */
  run<Result>(scope: Omit<RunScope, "blueprint">, work: RunFunction<Settings, Result>): Promise<Result>;
  /** Like `client.recordRun`, with typed settings. */
  recordRun<Result>(
    scope: Omit<RecordedRunScope, "blueprint">,
    work: RecordedRunFunction<Settings, Result>,
  ): Promise<Result>;
  /** Stops this worker's heartbeats. Closing the client does too. */
  close(): void;
}
