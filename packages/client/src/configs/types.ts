import type { VariableValue } from "@reins/prompt/fill";
import type { Problem } from "../errors.ts";

/** What a configuration is asked for. Every part is optional. */
export interface Scope {
  project?: string;
  /** Without it, a stored task's list is used. */
  list?: string;
  task?: string;
  /** The agent's key. Without it, the nearest override's choice is used. */
  blueprint?: string;
  profile?: string;
  /** Text for the prompt's `{name}` placeholders. */
  variables?: Record<string, VariableValue>;
}

/** The settings of an agent whose definition isn't at hand. */
export type UnknownSettings = Readonly<Record<string, unknown>>;

export interface ResolvedAgent {
  readonly blueprintKey: string;
  readonly blueprintVersion: string;
  readonly profileKey: string | null;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
}

/** What an agent runs with. It is frozen, and logging it shows no secret. */
export interface Config<Settings = UnknownSettings> {
  /** Equal for two configurations exactly when an agent would run the same way with either. */
  readonly hash: string;
  /** False when the project has switched the agent off. */
  readonly enabled: boolean;
  /** A revision at which this was the answer. */
  readonly revision: number;
  /** True when the server was out of reach, and this is the last answer that it gave. */
  readonly stale: boolean;
  readonly agent: ResolvedAgent | null;
  readonly model: string | null;
  /** The agent's own prompt. */
  readonly basePrompt: string | null;
  /** What profiles and overrides append to it. */
  readonly instructions: string | null;
  /** Both, joined by a blank line. */
  readonly systemPrompt: string | null;
  /** Null means no restriction, and an empty list no tools. */
  readonly tools: readonly string[] | null;
  readonly disallowedTools: readonly string[];
  /** `plan` or `dontAsk`, where the agent's file restricts it so. */
  readonly permissionMode: string | null;
  /** True when the agent's file relies on a `PreToolUse` hook, which its launcher has to supply. */
  readonly needsHooks: boolean;
  /** The settings as administrators see them, with a placeholder for each secret. */
  readonly values: Readonly<Record<string, unknown>>;
  /**
   * The settings with their secrets and, for a worker, its deployment fields. Logging, serialising or
   * spreading the config leaves this out. For a worker, reading it throws if a value is missing or wrong.
   */
  readonly settings: Settings;
  readonly workingDir: string | null;
  readonly commitType: string | null;
  readonly problems: readonly Problem[];
}

/** Who asks for a configuration: the client itself, or a worker with its own version and schema. */
export interface Reader<Settings> {
  /** Keeps the entries of different readers apart in the cache. */
  id: string;
  pinned?: { blueprint: string; blueprintVersion: string };
  toSettings(values: Record<string, unknown>, problems: readonly Problem[]): Settings;
}
