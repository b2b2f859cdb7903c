import { ID_SEPARATOR } from "../core/ids.ts";
import type { AnyRecord, RecordKind, Records } from "../core/records.ts";
import type { CacheParts, RecordScope } from "../log/kind.ts";
import type { Kinds } from "../log/kinds.ts";
import type { LoggedCommit } from "../log/read.ts";

// The records behind configurations fall into parts that are read together. A change touches one part. A part
// with no records is read like any other, so that creating one reaches whoever found it absent.

/** Records by their kind. */
export type Part = { [Name in RecordKind]?: Records[Name][] };

export type PartLevel = keyof CacheParts;

export type PartAddress = Partial<RecordScope> & { level: PartLevel };

export type FindPart = (address: PartAddress) => Part;

export const EMPTY_PART: Part = {};

/** From the narrowest to the widest, each with the keys that tell its parts apart. */
const LEVELS: Record<PartLevel, (keyof RecordScope)[]> = {
  projectSnippet: ["projectId", "snippetKey"],
  snippet: ["snippetKey"],
  projectAgent: ["projectId", "blueprintKey"],
  agent: ["blueprintKey"],
  task: ["projectId", "taskKey"],
  list: ["projectId", "listKey"],
  project: ["projectId"],
  projectKey: ["projectKey"],
  global: [],
};

const LEVEL_NAMES = Object.keys(LEVELS) as PartLevel[];

export function partKey(address: PartAddress): string {
  return keyAt(address.level, address);
}

function keyAt(level: PartLevel, scope: Partial<RecordScope>): string {
  let key: string = level;
  for (const name of LEVELS[level]) key += ID_SEPARATOR + scope[name];
  return key;
}

/** The part that a record is in: the narrowest of its kind's that its scope names. Null if it is in none. */
export function partOf(kinds: Kinds, kind: RecordKind, scope: RecordScope): string | null {
  const parts = kinds.get(kind).config?.cacheParts ?? {};
  const level = LEVEL_NAMES.find((it) => it in parts && LEVELS[it].every((name) => scope[name] !== null));
  return level ? keyAt(level, scope) : null;
}

/** Every part that lies on the way to one scope and agent. */
export function addressesOf(scope: Partial<RecordScope>): PartAddress[] {
  return LEVEL_NAMES.filter((level) => LEVELS[level].every((name) => scope[name] != null)).map((level) => ({
    ...Object.fromEntries(LEVELS[level].map((name) => [name, scope[name]])),
    level,
  }));
}

/** Stands for a proposal's changes among the parts that a preview was made from. */
export function proposalKey(proposal: number | string): string {
  return `proposal${ID_SEPARATOR}${proposal}`;
}

export function partsTouchedBy(kinds: Kinds, commit: LoggedCommit): Set<string> {
  return new Set(commit.changes.flatMap((it) => partOf(kinds, it.kind, it) ?? []));
}

export function entriesOf(part: Part): [RecordKind, AnyRecord[]][] {
  return Object.entries(part) as [RecordKind, AnyRecord[]][];
}

/** Sorts records of any scopes into their parts, by `partKey`. */
export function splitIntoParts(kinds: Kinds, records: Part): Map<string, Part> {
  const parts = new Map<string, Record<string, AnyRecord[]>>();
  for (const [kind, all] of entriesOf(records)) {
    for (const record of all) {
      const key = partOf(kinds, kind, kinds.scopeOf(kind, record));
      if (key === null) continue;
      const part = parts.get(key) ?? {};
      (part[kind] ??= []).push(record);
      parts.set(key, part);
    }
  }
  return parts;
}

type IdVariable = "project" | "list" | "task" | "blueprint" | "snippet";

/** The pieces of an id in `cacheParts`: text as it stands, and each variable as `fill` gives it. */
export function idPieces<Value>(pattern: string, fill: (variable: IdVariable) => Value): (string | Value)[] {
  return pattern
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? fill(piece as IdVariable) : piece.replaceAll("/", ID_SEPARATOR)));
}

export function idIn(
  pattern: string,
  { projectId, listKey, taskKey, blueprintKey, snippetKey }: Partial<RecordScope>,
): string {
  const values = {
    project: projectId,
    list: listKey,
    task: taskKey,
    blueprint: blueprintKey,
    snippet: snippetKey,
  };
  return idPieces(pattern, (variable) => values[variable]).join("");
}
