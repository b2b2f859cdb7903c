// Some of these repeat `@reins/settings`, whose chunk an editor shouldn't have to load for them.

export type Tree = Record<string, unknown>;

/** A JSON Pointer into a record, for one part of a field. */
export type Pointer = `/${string}`;

/** An object that merges key by key. A list and a secret's placeholder are single values. */
export function isGroup(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !isSecret(value);
}

function isSecret(value: unknown): boolean {
  return typeof value === "object" && value !== null && "$secret" in value;
}

export function own(object: Tree, key: string): unknown {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

export function same(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => same(own(a as Tree, key), own(b as Tree, key)))
  );
}

/** Whether a server could have made this of what was sent. It trims some texts, and hides secrets. */
export function couldBeStoredAs(sent: unknown, stored: unknown): boolean {
  if (typeof sent !== "object" && sent !== undefined && isSecret(stored)) return true;
  if (typeof sent === "string" && sent !== stored) return (sent.trim() || null) === stored;
  if (typeof sent !== "object" || typeof stored !== "object" || !sent || !stored) return sent === stored;
  const keys = Object.keys({ ...sent, ...stored });
  return keys.every((key) => couldBeStoredAs(own(sent as Tree, key), own(stored as Tree, key)));
}

export function childOf(path: string, key: string): Pointer {
  return `${path}/${key.replaceAll("~", "~0").replaceAll("/", "~1")}` as Pointer;
}

export function isWithin(path: string, outer: string): boolean {
  return path === outer || path.startsWith(`${outer}/`);
}

/** Whether one of two places lies in the other. Each is a pointer, or a field's name. */
export function overlaps(one: string, other: string): boolean {
  const [a = "", b = ""] = [one, other].map((path) => path.replace(/^\//, ""));
  return isWithin(a, b) || isWithin(b, a);
}

/** The keys of a pointer, or a field's name as the only one. */
export function keysOf(path: string): string[] {
  const keys = path.replace(/^\//, "").split("/");
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** Where something other than a group lies on the way, that is the answer: it has replaced the value. */
export function valueAt(tree: unknown, path: string): unknown {
  return keysOf(path).reduce((held, key) => (isGroup(held) ? own(held, key) : held), tree);
}

/** A copy with one value changed. `undefined` removes it, and the inner groups that this empties. */
export function withValueAt<Whole extends object>(tree: Whole, path: string, value: unknown): Whole {
  function put(held: unknown, [key, ...rest]: string[], depth: number): unknown {
    if (key === undefined) return value;
    if (!isGroup(held) && value === undefined) return held;
    const group = isGroup(held) ? held : {};
    const copy = { ...group, [key]: put(own(group, key), rest, depth + 1) };
    if (copy[key] === undefined) Reflect.deleteProperty(copy, key);
    return depth > 1 && Object.keys(copy).length === 0 ? undefined : copy;
  }
  return put(tree, keysOf(path), 0) as Whole;
}

/** The innermost places at which two groups differ. */
export function changedPaths(before: Tree, after: Tree, path: string): Pointer[] {
  const hasMembers = (value: unknown): boolean => isGroup(value) && Object.keys(value).length > 0;
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const sides = [own(before, key), own(after, key)];
    const [old = {}, now = {}] = sides as (Tree | undefined)[];
    if (same(sides[0], sides[1])) return [];
    const goesDeeper = sides.every((side) => side === undefined || hasMembers(side));
    return goesDeeper ? changedPaths(old, now, childOf(path, key)) : childOf(path, key);
  });
}
