import type { LaunchRules, Problem } from "@reins/agent-defs/internal";
import type { Message } from "@reins/prompt/fill";
import type { ModelParameters } from "@reins/prompt/parameters";
import type { Values } from "@reins/settings";
import type { Blueprint } from "../definition.ts";
import type { Presentation } from "../display.ts";
import type {
  ListRecord,
  ModelReplacementRecord,
  OverrideRecord,
  ProfileRecord,
  SnippetRecord,
} from "../records.ts";

/** From the furthest to the nearest. */
export const LAYER_KINDS = [
  "SCHEMA_DEFAULT",
  "GLOBAL",
  "PROJECT",
  "BLUEPRINT",
  "GLOBAL_PROFILE",
  "PROJECT_PROFILE",
  "LIST",
  "TASK",
  "REQUEST",
  "MODEL_REPLACEMENT",
] as const;

export type LayerKind = (typeof LAYER_KINDS)[number];

export interface Layer {
  kind: LayerKind;
  key: string | null;
  revision: number;
}

export interface CascadeRequest {
  blueprint?: string | null;
  profile?: string | null;
  useDefaultProfile?: boolean | null;
  variables?: Record<string, unknown> | null;
  beneath?: LayerKind | null;
}

/** One blueprint, with what the project in question and the global scope store for it. */
export interface AgentLayers {
  /** At the version that the request asked for, else the current one. */
  blueprint: Blueprint;
  /** At a version that one of these profiles pins, unless the request asked for one. */
  pinnedAt: (version: string) => Blueprint;
  profiles: ProfileRecord[];
  /** The project's switch, or null where it is unset. */
  switchedOn: boolean | null;
}

/** A snippet's global text, and the one that the project in question stores for it. */
export interface SnippetLayers {
  global: SnippetRecord;
  own: SnippetRecord | null;
}

/** Everything stored that bears on one request, as of one revision. */
export interface Layers {
  revision: number;
  projectId: string | null;
  projectKey: string | null;
  list: ListRecord | null;
  /** Furthest first. */
  overrides: OverrideRecord[];
  /** By the retired model. */
  replacements: ReadonlyMap<string, ModelReplacementRecord>;
  agent(blueprintKey: string): AgentLayers | null;
  snippet(key: string): SnippetLayers | null;
}

export interface AgentChoice {
  blueprintKey: string;
  profileKey: string | null;
}

export interface Candidate<Value = unknown> {
  layer: Layer;
  value: Value;
  used: boolean;
  /** Whether this layer's lock on the path is in force. */
  locked: boolean;
  /** Set where the value is a proposal's. */
  proposal?: number;
}

export interface Origin {
  path: string;
  /** Nearest first. */
  candidates: Candidate[];
}

/** A stretch of a text that a snippet wrote. Of nested snippets, it names the innermost. */
export interface SnippetSpan {
  key: string;
  start: number;
  end: number;
  isProjectText: boolean;
  /** Of the snippet's record. */
  revision: number;
  /** Set where the snippet's text is a proposal's. */
  proposal?: number;
}

export interface PromptPart {
  text: string;
  layer: Layer;
  /** In the order of the text. Left out where there are none. */
  snippets?: SnippetSpan[];
  /** Set where the layer's own text is a proposal's. */
  proposal?: number;
}

export type ConfigMessage = Message & Omit<PromptPart, "text">;

export interface ResolvedAgent extends AgentChoice {
  blueprintVersion: string;
  presentation: Presentation;
}

export interface EffectiveConfig extends LaunchRules {
  hash: string;
  /** What `hash` would be without variables. Read it with templateHashOf(), which works it out where that is needed. */
  templateHash: string | (() => string | Promise<string>);
  enabled: boolean;
  revision: number;
  projectId: string | null;
  agent: ResolvedAgent | null;
  model: string | null;
  fallbackModels: string[];
  parameters: ModelParameters;
  outputSchema: Record<string, unknown> | null;
  /** The names that the blueprint declares. */
  variables: string[];
  messages: ConfigMessage[];
  basePrompt: string | null;
  instructions: string | null;
  systemPrompt: string | null;
  promptParts: PromptPart[];
  tools: string[] | null;
  disallowedTools: string[];
  /** With a placeholder for each secret. */
  values: Values;
  /** What `valuesWithSecrets` opens in place of `values`, for a run. Null once it is over, and for the past. */
  valuesToOpen?: Values | null | (() => Promise<Values | null>);
  workingDir: string | null;
  commitType: string | null;
  problems: Problem[];
  origins: Origin[];
}
