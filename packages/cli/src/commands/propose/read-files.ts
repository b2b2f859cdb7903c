import { stat } from "node:fs/promises";
import { join } from "node:path";
import type { LoadedAgent } from "@reins/agent-defs/internal";
import { notAFolder, requireAgentFiles } from "../../files/agent-files.ts";
import { readConfigFile, type ConfigFile } from "../../files/config-file.ts";
import { printAside } from "../../output/print.ts";

export const EMPTY_DOCUMENT = { format: 1 };

export interface Files {
  agents: LoadedAgent[];
  config: ConfigFile | null;
}

/** Reads each folder as agent files, and the one other path as a configuration. */
export async function readFiles(paths: string[]): Promise<Files> {
  const stats = await Promise.all(paths.map((path) => stat(path).catch(() => null)));
  const missing = paths.find((path, index) => path !== "-" && !stats[index]);
  if (missing !== undefined) throw new Error(`There is no file or folder ${missing}.`);
  const folders = paths.filter((_, index) => stats[index]?.isDirectory());
  const files = paths.filter((path) => !folders.includes(path));
  const agentFile = files.find((file) => /\.md$/i.test(file));
  if (agentFile) throw notAFolder(agentFile);
  if (files.length > 1)
    throw new Error(
      `Name one configuration file, not ${files.join(" and ")}. Add the others with --proposal.`,
    );
  return {
    agents: folders.length > 0 ? await requireAgentFiles(folders, printAside) : [],
    config: files[0] === undefined ? null : await readConfigFile(files[0]),
  };
}

/** The file that the path of a problem of applyConfig points into, if it was sent these. */
export function locationIn({ agents, config }: Files, path: string | null): string | null {
  const [, index] = /^\/blueprints\/(\d+)/.exec(path ?? "") ?? [];
  const agent = agents[Number(index)];
  return agent ? join(agent.folder ?? "", agent.path) : (config?.locationOf(path) ?? null);
}
