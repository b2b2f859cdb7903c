// Hashes are stored, and users compare them. No change here may give stored content another hash.
import { hash } from "node:crypto";
import type { Message } from "./fill.ts";

/** All that decides how an agent runs. */
export interface HashedConfig {
  blueprintKey: string | null;
  enabled: boolean;
  model: string | null;
  /** With its placeholders filled. */
  systemPrompt: string | null;
  messages?: readonly Message[];
  parameters?: object;
  fallbackModels?: readonly string[];
  /** The order of its keys counts, since it decides what a model writes first. */
  outputSchema?: object | null;
  tools: readonly string[] | null;
  disallowedTools: readonly string[];
  permissionMode?: string | null;
  needsHooks?: boolean;
  values: object;
  workingDir: string | null;
  commitType: string | null;
}

/** Equal for two configurations exactly when an agent would run the same way with either. */
export function configHash(config: HashedConfig): string {
  return textHash(hashedText(config));
}

/** The JSON that a configuration's hash is taken of. */
export function hashedText(config: HashedConfig): string {
  const { messages = [], parameters = {}, fallbackModels = [] } = config;
  return contentText({
    blueprintKey: config.blueprintKey,
    enabled: config.enabled,
    model: config.model,
    systemPrompt: config.systemPrompt,
    messages: messages.length > 0 ? messages.map(({ role, content }) => ({ role, content })) : null,
    parameters: Object.keys(parameters).length > 0 ? withSortedKeys(parameters) : null,
    fallbackModels: fallbackModels.length > 0 ? fallbackModels : null,
    outputSchema: config.outputSchema ?? null,
    tools: config.tools && sortedSet(config.tools),
    disallowedTools: sortedSet(config.disallowedTools),
    permissionMode: config.permissionMode ?? null,
    needsHooks: config.needsHooks || null,
    values: withSortedKeys(config.values),
    workingDir: config.workingDir,
    commitType: config.commitType,
  } satisfies Record<keyof HashedConfig, unknown>);
}

/** Null fields are left out, so a field that a later release adds changes no hash until it is used. */
export function contentHash(fields: object): string {
  return textHash(contentText(fields));
}

function contentText(fields: object): string {
  return JSON.stringify(sortedEntries(fields).filter(([, value]) => value !== null));
}

export function textHash(text: string): string {
  return hash("sha256", text).slice(0, 32);
}

/** The same JSON with its keys in one order, for comparing data whose order means nothing. */
export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (typeof value !== "object" || value === null || value instanceof Date) return value;
  return Object.fromEntries(sortedEntries(value).map(([name, child]) => [name, withSortedKeys(child)]));
}

function sortedEntries(object: object): [string, unknown][] {
  return Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
}

function sortedSet(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}
