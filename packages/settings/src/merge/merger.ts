import { copyJson, isArray, setOwn, type JsonObject } from "../json.ts";
import { MAX_LEVELS } from "../limits.ts";
import type { Matcher } from "../patterns/matcher.ts";
import { isGroup } from "../placeholders.ts";
import { childPointer } from "../pointer.ts";
import { declares } from "../schema/fields.ts";
import { isUnion } from "../schema/node.ts";
import type { Shape } from "../schema/shape.ts";
import { typesOf } from "../schema/traits.ts";
import type { OverruledValue, SettingsIssue, ValueOrigin } from "../types.ts";
import { Checker } from "../validation/checker.ts";
import { MAX_ISSUES, sentence } from "../validation/messages.ts";
import { chooseForArray, chooseForObjects } from "./choose-branches.ts";
import { entriesAt, keysOf } from "./properties.ts";
import { enforceLocks } from "./locks.ts";
import { candidatesOf, retireBelowGroups, type Entry } from "./stack.ts";

export const MAX_DEFAULTS = 100_000;
const MAX_DEFAULT_LEVELS = 2 * MAX_LEVELS;
// As fractions of one default, so that neither long texts nor wide objects multiply without bound.
const CHARACTER_COST = 0.02;
const KEY_COST = 0.1;
const GONE = "is no longer among the agent's settings, so its stored value is left out. Unset it";

/** One merge: from the stack of what each layer holds at a place, to the value there. */
export class Merger {
  readonly origins: ValueOrigin[] = [];
  readonly overruled: OverruledValue[] = [];
  readonly stalePaths: string[] = [];
  /** The defaults grew too many or too deep, and the rest were left out. */
  overflowed = false;

  readonly #checker: Checker;
  /** The shapes whose defaults are being filled in. A recursive one stops when it meets itself. */
  readonly #filling = new Set<Shape>();
  #defaultsLeft = MAX_DEFAULTS;
  #level = 0;
  #arrayLevel = 0;

  constructor(matches: Matcher) {
    this.#checker = new Checker(matches);
  }

  get stale(): SettingsIssue[] {
    const paths = this.stalePaths.slice(0, MAX_ISSUES);
    return paths.map((path) => ({ code: "STALE_VALUE", path, message: sentence(path, GONE) }));
  }

  /** Undefined where there is no value. It takes the stack over. */
  merge(shape: Shape, stack: Entry[], path: string, required = false): unknown {
    enforceLocks(stack);
    const held = stack.some((entry) => entry.live);

    // A required group has to be there, so its defaults apply though nobody has set it.
    const implicit = !held && required && shape.defaultValue === undefined && isPlainGroup(shape);
    const fromDefault = implicit ? {} : shape.defaultValue;
    const fills = fromDefault !== undefined && !this.overflowed && !this.#filling.has(shape);
    if (fills) stack.push({ layer: null, value: fromDefault, live: true });

    const top = stack.find((entry) => entry.live);
    if (!top) return undefined;
    if (top.layer === null)
      this.#spend(1 + (typeof top.value === "string" ? top.value.length * CHARACTER_COST : 0));
    // Beneath a stored value the walk ends with the data. Beneath a default it might never.
    const guards = fills && top.layer === null;
    if (guards) this.#filling.add(shape);
    this.#level++;
    const value = this.#mergeValue(shape, stack, top, path);
    this.#level--;
    if (guards) this.#filling.delete(shape);
    for (const { layer, overruledBy } of stack) {
      if (layer !== null && overruledBy !== undefined) this.overruled.push({ path, layer, by: overruledBy });
    }

    const isLeaf = shape.secret || !isGroup(value) || Object.keys(value).length === 0;
    if (isLeaf && implicit) return undefined;
    if (isLeaf && this.#arrayLevel === 0 && path !== "") {
      this.origins.push({ path, candidates: candidatesOf(stack, top) });
    }
    return value;
  }

  #spend(defaults: number): void {
    this.#defaultsLeft -= defaults;
    this.overflowed ||= this.#defaultsLeft < 0 || this.#level > MAX_DEFAULT_LEVELS;
  }

  #mergeValue(shape: Shape, stack: Entry[], top: Entry, path: string): unknown {
    if (shape.secret) return copyJson(top.value);
    if (isGroup(top.value)) return this.#mergeObjects(shape, stack, top, path);
    if (!isArray(top.value)) return copyJson(top.value);

    const list = chooseForArray(shape, top.value, this.#checker);
    this.#arrayLevel++;
    const items = top.value.map((value, index) =>
      this.merge(list.item(index), [{ layer: top.layer, value, live: true }], childPointer(path, index)),
    );
    this.#arrayLevel--;
    return items;
  }

  #mergeObjects(start: Shape, stack: Entry[], top: Entry, path: string): JsonObject {
    retireBelowGroups(stack);
    const chosen = chooseForObjects(start, stack, this.#checker);
    const { shape, fields, unknownTag } = chosen;
    const { matches } = this.#checker;
    // The chosen branch may have a default of its own.
    if (top.layer !== null && start.defaultValue === undefined && isGroup(shape.defaultValue)) {
      stack.push({ layer: null, value: shape.defaultValue, live: true });
    }

    const result: JsonObject = {};
    this.#spend(fields.names.size * KEY_COST);
    for (const key of keysOf(this.overflowed ? new Set() : fields.names, fields, stack)) {
      const entries = entriesAt(key, stack, chosen);
      const at = childPointer(path, key);
      if (fields.closed && !unknownTag && !declares(fields, key, matches)) {
        if (entries.some((entry) => entry.live && entry.layer !== null)) this.stalePaths.push(at);
        continue;
      }
      const value = this.merge(shape.property(key, matches), entries, at, fields.required.has(key));
      if (value !== undefined) setOwn(result, key, value);
    }
    return result;
  }
}

function isPlainGroup(shape: Shape): boolean {
  const isOneKind = !shape.secret && !shape.choices.some(isUnion);
  return isOneKind && shape.nodes.some((node) => typesOf(node).join() === "object");
}
