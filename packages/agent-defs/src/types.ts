import type { Message } from "@reins/prompt/fill";
import type { LayerParameters } from "@reins/prompt/parameters";

export type Category = "development" | "analysis" | "creative" | "education" | "business";

export interface Problem {
  severity: "ERROR" | "WARNING";
  /** A stable word such as `NO_PROMPT`. */
  code: string;
  /** Says what is wrong and what to do. */
  message: string;
  /** The file, relative to its catalog folder and with `/` separators. */
  path: string | null;
  line: number | null;
}

/** An agent as its developer defined it. No text in it holds U+0000 or half a surrogate pair. */
export interface AgentDefinition {
  key: string;
  name: string;
  description: string;
  icon: string;
  color: string | null;
  category: Category;
  tags: string[];
  /** Null only for an agent that has messages. */
  prompt: string | null;
  // Each of these four is null where it isn't used, which leaves it out of the version's hash.
  messages: Message[] | null;
  /** As `orderParameters` gives them. */
  parameters: LayerParameters | null;
  /** Null inherits, and an empty list means none. */
  fallbackModels: string[] | null;
  outputSchema: Record<string, unknown> | null;
  model: string | null;
  /** Null means no restriction. */
  tools: string[] | null;
  disallowedTools: string[];
  variables: string[];
  enabledByDefault: boolean;
  /** As `prepareSchema` returned it. Null when the agent has no settings. */
  settingsSchema: Record<string, unknown> | null;
  frontMatter: Record<string, unknown>;
}

export interface FileLocation {
  /** The catalog folder as it was configured, or null for a built-in agent. */
  folder: string | null;
  /** Relative to the folder, with `/` separators. */
  path: string;
}

export interface LoadedAgent extends FileLocation {
  definition: AgentDefinition;
  /** Warnings only. */
  problems: Problem[];
}

/** A markdown file that is there, and gave no agent. */
export interface UnloadedFile extends FileLocation {
  problems: Problem[];
  /** The keys that it held before it stopped loading. No other file is given them. */
  heldKeys: string[];
}

export interface Catalog {
  agents: LoadedAgent[];
  unloaded: UnloadedFile[];
  /** Every problem of every file and folder, in path order. */
  problems: Problem[];
}

/** Which file holds each key, from an earlier load. */
export type KeyHolders = ReadonlyMap<string, FileLocation>;
