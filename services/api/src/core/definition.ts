import type { AgentDefinition } from "@reins/agent-defs/internal";
import { contentHash } from "@reins/prompt/hash";
import { ID_SEPARATOR } from "./ids.ts";
import type { BlueprintRecord, Translation } from "./records.ts";

export interface EventSpec {
  name: string;
  description: string | null;
  schema: Record<string, unknown> | null;
}

export interface WorkflowStep {
  name: string;
  description: string | null;
  accepts: string[];
  emits: string[];
}

/** One version of an agent, from a file or from code. It is stored once, and never changes. */
export interface Definition extends Omit<AgentDefinition, "prompt" | "frontMatter"> {
  /** A hash of the rest. */
  version: string;
  prompt: string | null;
  frontMatter: Record<string, unknown> | null;
  translations: Translation[];
  startEvents: EventSpec[];
  stopEvents: EventSpec[];
  steps: WorkflowStep[];
}

export type Blueprint = BlueprintRecord & Definition & { isCurrent: boolean };

/** One server's file for a key. */
export interface FileClaim extends Pick<BlueprintRecord, "folder" | "path" | "problems"> {
  key: string;
  /** Null when the file has stopped loading. */
  version: string | null;
}

export function withVersion(content: Omit<Definition, "version">): Definition {
  return { ...content, version: contentHash(content) };
}

/** What a definition is looked up by: its hash, or for a number such as `v3` its key and that number. */
export function versionAddress(key: string, version: string): string {
  const [, number] = /^v([1-9]\d{0,8})$/i.exec(version) ?? [];
  return number === undefined ? version : key + ID_SEPARATOR + number;
}

/** The texts that a blueprint sends to a model. */
export function textsOf({ prompt, messages }: Pick<Definition, "prompt" | "messages">): string[] {
  return [...(prompt === null ? [] : [prompt]), ...(messages ?? []).map(({ content }) => content)];
}

/** Every read asks, and copying two large objects into one is slow. */
const lastMade = new WeakMap<BlueprintRecord, Blueprint>();

export function blueprintAt(record: BlueprintRecord, definition: Definition): Blueprint {
  const { version } = definition;
  let blueprint = lastMade.get(record);
  if (blueprint?.version !== version) {
    blueprint = { ...definition, ...record, version, isCurrent: version === record.version };
    lastMade.set(record, blueprint);
  }
  return blueprint;
}
