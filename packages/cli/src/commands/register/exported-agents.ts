import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Agent } from "@reins/agent-defs";
import { isAgent } from "@reins/agent-defs/internal";

/** Runs a module, and returns the agents that it exports: alone, in an array, or inside its default export. */
export async function exportedAgents(file: string): Promise<Agent[]> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new Error(`There is no file at ${resolve(file)}.`);
  const exports = await load(file).catch((cause: unknown) => {
    throw new Error(`Can't load ${file}: ${cause instanceof Error ? cause.message : String(cause)}`, {
      cause,
    });
  });

  // A CommonJS module's exports arrive as its default export.
  const values = [exports, exports.default ?? {}].flatMap((holder): unknown[] => Object.values(holder));
  const agents = [...new Set(values.flat().filter(isAgent))];
  if (agents.length === 0) throw new Error(`${file} exports no agent. Export what defineAgent returns.`);
  const duplicate = agents.find((agent, index) => agents.findIndex(({ key }) => key === agent.key) !== index);
  if (duplicate)
    throw new Error(`${file} exports two agents with the key "${duplicate.key}". Give each its own.`);
  return agents;
}

async function load(file: string): Promise<Record<string, unknown>> {
  const url = pathToFileURL(file).href;
  if (!/\.[cm]?tsx?$/.test(file)) return import(url) as Promise<Record<string, unknown>>;
  const { tsImport } = await import("tsx/esm/api");
  return tsImport(url, import.meta.url) as Promise<Record<string, unknown>>;
}
