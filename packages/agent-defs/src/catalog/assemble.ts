import { join } from "node:path";
import { byCodeUnit } from "../disk/paths.ts";
import { displayName } from "../parse/attributes.ts";
import { keyFault } from "../parse/keys.ts";
import { toProblem } from "../problems.ts";
import type { AgentDefinition, Catalog, KeyHolders, LoadedAgent, UnloadedFile } from "../types.ts";
import { assignKeys } from "./assign-keys.ts";
import { matchHolders } from "./held-keys.ts";
import type { Reading, Scan } from "./scanner.ts";

type Outcome = LoadedAgent | UnloadedFile;

/** Makes a catalog of the files' readings. Built-ins fill the keys that no file has. */
export function assemble(scan: Scan, builtIns: Scan, holders: KeyHolders, folders: string[]): Catalog {
  const fromFiles = shareOutKeys(scan.readings, holders, folders);
  const taken = new Set(fromFiles.flatMap((file) => (isLoaded(file) ? file.definition.key : file.heldKeys)));
  const fromBuiltIns = shareOutKeys(builtIns.readings, new Map(), [])
    .filter((file) => !isLoaded(file) || !taken.has(file.definition.key))
    .map((file) => ({ ...file, folder: null }));

  const outcomes: Outcome[] = [...fromFiles, ...fromBuiltIns];
  const problems = [scan.folderProblems, builtIns.folderProblems, ...outcomes.map((file) => file.problems)];
  return {
    agents: outcomes.filter((file) => isLoaded(file)),
    unloaded: outcomes.filter((file) => "heldKeys" in file),
    problems: problems.flat().sort((a, b) => byCodeUnit(a.path ?? "", b.path ?? "")),
  };
}

function isLoaded(file: Outcome): file is LoadedAgent {
  return "definition" in file;
}

function shareOutKeys(all: Reading[], holders: KeyHolders, folders: string[]): Outcome[] {
  const contracts = new Set(all.map(({ contract, realPath }) => (contract === realPath ? null : contract)));
  const readings = all.map((file) => (contracts.has(file.realPath) ? asContract(file) : file));
  const held = matchHolders(holders, readings, folders);
  const owners = assignKeys(readings, held);
  const keys = new Map([...owners].map(([key, file]) => [file, key]));

  return readings.flatMap((file): Outcome | [] => {
    const { folder, path, definition, problems } = file;
    if (!definition) {
      const heldKeys = held.get(file) ?? [];
      return contracts.has(file.realPath) && heldKeys.length === 0
        ? []
        : { folder, path, problems, heldKeys };
    }
    const owner = owners.get(definition.key) ?? file;
    if (owner === file) return { folder, path, definition, problems };
    return asDuplicate(file, definition, keys.get(file) ?? "", owner);
  });
}

/** A contract is passed over in silence. This problem shows only if it was an agent before. */
function asContract(file: Reading): Reading {
  const message =
    "Another file names this one as its contract, so it is no longer an agent. Use a copy there.";
  return { ...file, definition: null, problems: [toProblem({ code: "NOT_AN_AGENT", message }, file.path)] };
}

function asDuplicate(file: Reading, definition: AgentDefinition, key: string, owner: Reading): Outcome {
  const { folder, path } = file;
  const label = (named: Reading): string =>
    JSON.stringify(owner.folder === folder ? named.path : join(named.folder, named.path));
  const clash = `${label(file)} claims the key "${definition.key}", which ${label(owner)} holds`;

  const fault = keyFault(key);
  if (fault !== null) {
    const message = `${clash}, and its path ${fault}, so that can't be its key. Give it an id of its own.`;
    return { folder, path, heldKeys: [], problems: [toProblem({ code: "BAD_KEY", message }, path)] };
  }
  const message = `${clash}, so it is loaded as "${key}". Give it an id of its own.`;
  const problems = [...file.problems, toProblem({ code: "DUPLICATE_KEY", message }, path)];
  return { folder, path, definition: underKey(definition, key), problems };
}

/** Remembered, so that an unchanged duplicate also gives the same object on every load. */
const renamed = new WeakMap<AgentDefinition, AgentDefinition>();

function underKey(definition: AgentDefinition, key: string): AgentDefinition {
  const known = renamed.get(definition);
  if (known?.key === key) return known;
  const copy = { ...definition, key, name: displayName(definition.frontMatter, key) };
  renamed.set(definition, copy);
  return copy;
}
