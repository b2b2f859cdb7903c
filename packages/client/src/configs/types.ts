import type { TrialArm } from "@reins/prompt/arm";
import type { VariableValue } from "@reins/prompt/fill";
import type { ModelParameters } from "@reins/prompt/parameters";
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
  /**
   * Your own id of the person or conversation. It chooses the arm of a trial, in memory. A run keeps it, and
   * `eraseSubject` goes by it.
   */
  subject?: string;
  /** Text for the `{name}` placeholders of the prompt and the messages. They are filled in memory. */
  variables?: Record<string, VariableValue>;
}

/** The settings of an agent whose definition isn't at hand. */
export type UnknownSettings = Readonly<Record<string, unknown>>;

export interface ResolvedAgent {
  readonly blueprintKey: string;
  readonly blueprintVersion: string;
  /** That version as people name it: 3 for `v3`. */
  readonly blueprintVersionNumber: number;
  readonly profileKey: string | null;
  readonly name: string;
  readonly description: string;
  readonly icon: string;
}

/** A turn that comes after the system prompt and before the caller's own, such as a worked example. */
export interface Message {
  readonly role: "USER" | "ASSISTANT";
  /** Null where it is hidden from the token. */
  readonly content: string | null;
}

/** The trial that a request falls under. */
export interface TrialAssignment {
  /** The proposal's number. */
  readonly proposal: number;
  /** Null for a request with neither a subject nor a task, below 100%. It gets the control, and counts in no arm. */
  readonly arm: TrialArm | null;
}

/** What an agent runs with. It is frozen, and logging it shows no secret. */
export interface Config<Settings = UnknownSettings> {
  /** Equal for two configurations exactly when an agent would run the same way with either. */
  readonly hash: string;
  /** What `hash` would be with no variables passed, so it is the same for every chat. */
  readonly templateHash: string;
  /** False when the project has switched the agent off. */
  readonly enabled: boolean;
  /** A revision at which this was the answer. */
  readonly revision: number;
  /** True when the server was out of reach, and this is an earlier answer: from memory or the cache file. */
  readonly stale: boolean;
  /** Null where no trial would change this configuration. */
  readonly trial: TrialAssignment | null;
  readonly agent: ResolvedAgent | null;
  readonly model: string | null;
  /** The models to try in turn when that one fails. */
  readonly fallbackModels: readonly string[];
  /** Only those that somebody set. */
  readonly parameters: Readonly<ModelParameters>;
  /** The agent's own prompt. */
  readonly basePrompt: string | null;
  /** What profiles and overrides append to it. */
  readonly instructions: string | null;
  /** Both, joined by a blank line. */
  readonly systemPrompt: string | null;
  readonly messages: readonly Message[];
  /** True when a text is null because the token has `hidePrompts`. */
  readonly promptHidden: boolean;
  /** The names of the variables that the agent needs. */
  readonly variables: readonly string[];
  /** A JSON Schema for the model's answer. */
  readonly outputSchema: Readonly<Record<string, unknown>> | null;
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
   * It also throws if the config is from the cache file and has a secret, which is never saved.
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
  pinned?: { readonly key: string; readonly version: string };
  toSettings(values: Record<string, unknown>, problems: readonly Problem[]): Settings;
}
