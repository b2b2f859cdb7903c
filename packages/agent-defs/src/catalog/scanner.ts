import { resolve } from "node:path";
import { TextFiles } from "../disk/text-files.ts";
import { walkFolders, type Found } from "../disk/walk-folders.ts";
import { parseAgentFile, type AgentFile } from "../parse/agent-file.ts";
import { variableFindings } from "../parse/variables.ts";
import { Refusal, toProblem, toRefusal } from "../problems.ts";
import type { AgentDefinition, Problem } from "../types.ts";
import { contractPrompt, locateContract } from "./contracts.ts";

/** Enough to keep the disk busy, and far from any limit on open files. */
const filesAtOnce = 32;

/** What one file gives by itself, before keys are shared out. */
export interface Reading extends Found {
  definition: AgentDefinition | null;
  problems: Problem[];
  /** The real path of the contract that it names. */
  contract: string | null;
  /** Changes when the file or its contract is written. */
  stamp: string;
}

export interface Scan {
  readings: Reading[];
  folderProblems: Problem[];
}

interface Parsed {
  text: string;
  file: AgentFile;
  definition?: AgentDefinition;
}

export function locationId({ folder, path }: { folder: string | null; path: string }): string {
  return `${folder}\0${path}`;
}

/** Reads every file of some folders, and parses only those whose text is new. */
export class Scanner {
  readonly #folders: string[];
  readonly #files = new TextFiles();
  readonly #parsed = new Map<string, Parsed>();

  constructor(folders: string[]) {
    this.#folders = folders;
  }

  async scan(): Promise<Scan> {
    const { roots, files, problems } = await walkFolders(this.#folders);
    this.#files.startRound();
    const readings: Reading[] = [];
    for (let start = 0; start < files.length; start += filesAtOnce) {
      const batch = files.slice(start, start + filesAtOnce);
      readings.push(...(await Promise.all(batch.map((found) => this.#read(found, roots)))));
    }
    const present = new Set(files.map(locationId));
    for (const id of this.#parsed.keys()) if (!present.has(id)) this.#parsed.delete(id);
    return { readings, folderProblems: problems };
  }

  async #read(found: Found, roots: string[]): Promise<Reading> {
    const { stamp, content } = await this.#files.read(found.realPath);
    const reading: Reading = { ...found, definition: null, problems: [], contract: null, stamp };
    try {
      if (content instanceof Refusal) throw content;
      const parsed = this.#parse(found, content);
      let { prompt } = parsed.file;
      if (prompt !== null && typeof prompt !== "string") {
        reading.contract = await locateContract(prompt, resolve(found.folder, found.path), roots);
        const contract = await this.#files.read(reading.contract);
        reading.stamp += ` ${contract.stamp}`;
        prompt = contractPrompt(prompt, contract);
      }
      const { attributes, variablesLine } = parsed.file;
      const warnings = [...parsed.file.warnings, ...variableFindings(prompt, attributes, variablesLine)];
      if (parsed.definition?.prompt !== prompt) parsed.definition = { ...attributes, prompt };
      reading.definition = parsed.definition;
      reading.problems = warnings.map((warning) => toProblem(warning, found.path));
    } catch (error) {
      reading.problems = [toProblem(toRefusal(error), found.path)];
    }
    return reading;
  }

  #parse(found: Found, text: string): Parsed {
    const id = locationId(found);
    const known = this.#parsed.get(id);
    if (known?.text === text) return known;
    const parsed = { text, file: parseAgentFile(text, found.path) };
    this.#parsed.set(id, parsed);
    return parsed;
  }
}
