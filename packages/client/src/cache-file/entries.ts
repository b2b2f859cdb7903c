import {
  MOST_AGENTS,
  MOST_BYTES,
  MOST_CONFIGS,
  type CacheDocument,
  type SavedAgent,
  type SavedConfig,
  type SavedScope,
} from "./format.ts";

export type Definition = Pick<SavedAgent, "key" | "definitionHash">;

/** A cache file's entries, by what they are for. */
export class Entries {
  readonly configs = new Map<string, SavedConfig>();
  readonly agents = new Map<string, SavedAgent>();

  constructor({ agents = [], configs = [] }: Partial<CacheDocument> = {}) {
    for (const entry of agents) this.addAgent(entry);
    for (const entry of configs) this.addConfig(entry);
  }

  get isEmpty(): boolean {
    return this.configs.size === 0 && this.agents.size === 0;
  }

  addConfig(entry: SavedConfig): void {
    keepLater(this.configs, scopeKey(entry.scope), entry);
  }

  addAgent(entry: SavedAgent): void {
    keepLater(this.agents, definitionKey(entry), entry);
  }

  addAll({ agents, configs }: Entries): void {
    for (const [key, entry] of agents) keepLater(this.agents, key, entry);
    for (const [key, entry] of configs) keepLater(this.configs, key, entry);
  }

  /** Drops what is over the format's limits, and says whether there was any. */
  trim(): boolean {
    const sizeBefore = this.agents.size + this.configs.size;
    for (const [key] of latestFirst(this.agents).slice(MOST_AGENTS)) this.agents.delete(key);
    // Tasks come and go, and mustn't push out a project that was saved for a deploy.
    const isTask = ({ scope }: SavedConfig): number => Number(scope.task != null);
    const ranked = latestFirst(this.configs).sort(([, a], [, b]) => isTask(a) - isTask(b));
    let bytes = 0;
    for (const [index, [key, entry]] of ranked.entries()) {
      if (index >= MOST_CONFIGS || (bytes += Buffer.byteLength(JSON.stringify(entry))) > MOST_BYTES)
        this.configs.delete(key);
    }
    return this.agents.size + this.configs.size < sizeBefore;
  }
}

export function scopeKey({ project, list, task, blueprint, profile, blueprintVersion }: SavedScope): string {
  return JSON.stringify([project, list, task, blueprint, profile, blueprintVersion]);
}

export function definitionKey({ key, definitionHash }: Definition): string {
  return `${definitionHash} ${key}`;
}

function keepLater<Entry extends { savedAt: string }>(
  entries: Map<string, Entry>,
  key: string,
  entry: Entry,
): void {
  const kept = entries.get(key)?.savedAt ?? "";
  // An entry from the future is from a clock that was ahead, and would otherwise outlast every change.
  if (entry.savedAt >= kept || kept > new Date().toISOString()) entries.set(key, entry);
}

function latestFirst<Entry extends { savedAt: string }>(entries: Map<string, Entry>): [string, Entry][] {
  return [...entries].sort(([, a], [, b]) => Number(a.savedAt < b.savedAt) - Number(a.savedAt > b.savedAt));
}
