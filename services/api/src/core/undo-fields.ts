import { isDeepStrictEqual } from "node:util";
import { childPointer } from "@reins/settings";
import { isSplit } from "./split-fields.ts";
import { isEmpty } from "./values.ts";

export type Fields = Record<string, unknown>;

interface Versions<Value> {
  before: Value;
  after: Value;
  current: Value;
}

/**
 * Today's fields, with those that a change touched as they were before it. Each setting, parameter and lock
 * counts as a field. `conflicts` gets the paths of those that have changed again since.
 */
export function undoFields(versions: Versions<Fields>, conflicts: string[], parent = ""): Fields {
  const entries = Object.keys({ ...versions.before, ...versions.after, ...versions.current }).map((name) => {
    const [before, after, current] = [versions.before, versions.after, versions.current].map((fields) =>
      Object.hasOwn(fields, name) ? fields[name] : undefined,
    );
    return [name, undoField({ before, after, current }, conflicts, childPointer(parent, name))] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function undoField(versions: Versions<unknown>, conflicts: string[], path: string): unknown {
  const { before, after, current } = versions;
  // As text, so that a change of nothing but the order of keys is undone too.
  if (JSON.stringify(current) === JSON.stringify(after)) return before;
  if (isDeepStrictEqual(before, after) || isDeepStrictEqual(current, before)) return current;
  if (isDeepStrictEqual(current, after)) return before;
  if (path === "/locks") return undoLocks(versions as Versions<string[]>);

  if (isSplit(path, [before, after, current])) {
    const groups = { before: before ?? {}, after: after ?? {}, current: current ?? {} } as Versions<Fields>;
    const undone = undoFields(groups, conflicts, path);
    return isEmpty(undone) && path.lastIndexOf("/") > 0 ? undefined : undone;
  }
  conflicts.push(path);
  return before;
}

function undoLocks({ before, after, current }: Versions<string[]>): string[] {
  const staying = current.filter((path) => before.includes(path) || !after.includes(path));
  return [...new Set([...staying, ...before.filter((path) => !after.includes(path))])].sort();
}
