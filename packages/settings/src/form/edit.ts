import { copyJson, getOwn, isArray, isObject, sameJson, setOwn, type JsonObject } from "../json.ts";
import { findPlaceholderLookalikes, isGroup, isSecretPlaceholder } from "../placeholders.ts";
import { branchFor } from "../schema/tags.ts";
import type { Field } from "./field.ts";
import { itemOf, membersOf, type TagChoice } from "./members.ts";

/** What an object or a list stores with this value at one of its members, or with none there. Nothing is changed in place. */
export function withMember(parent: Field, member: Field, value: unknown): unknown {
  const { key, oldNames = [] } = member.place;
  if (typeof key === "number") {
    const items = [...storedItems(parent)];
    // A tuple has no gaps.
    const length = Math.max(key + 1, tupleMinimum(parent));
    while (items.length < length) items.push(blankOf(itemOf(parent, items.length)));
    return items.with(key, value === undefined ? blankOf(member) : value);
  }
  const object = { ...storedObject(parent) };
  if (value !== undefined) setOwn(object, key, value);
  else for (const name of [key, ...oldNames]) Reflect.deleteProperty(object, name);
  return Object.keys(object).length > 0 || meansSomethingEmpty(parent) ? object : undefined;
}

/**
 * What a field stores, and for each required member without a value what its control shows anyway: a switch that is
 * off, or an empty list. Only inside a list, where no other layer can supply them.
 */
export function withImpliedMembers(field: Field): unknown {
  if (!field.inList || field.secret || !isGroup(field.own)) return field.own;
  const object = { ...field.own };
  const { properties, hides } = membersOf(field);
  for (const member of properties) {
    if (!member.place.required || hides(member) || member.onDemand || member.secret) continue;
    const { type } = member.variant;
    const isAbsent = member.value === undefined;
    const key = String(member.place.key);
    if (type === "object" && (isAbsent || isGroup(member.own)))
      setOwn(object, key, withImpliedMembers(member.withOwn(member.own ?? {})));
    else if (isAbsent && type === "boolean") setOwn(object, key, false);
    else if (isAbsent && type === "array" && tupleLength(member) === 0) setOwn(object, key, []);
  }
  return object;
}

/** What an object stores once a branch is chosen: its tag, and the tags of the unions around that one. */
export function withTag(field: Field, choice: TagChoice, value: unknown): JsonObject | undefined {
  const { tag } = choice;
  const { tags } = membersOf(field);
  const outer = tags.slice(0, tags.indexOf(choice)).map((one) => [one.tag.name, one.value]);
  const sameBranch = branchFor(tag, value) === branchFor(tag, choice.value);
  // The properties beside the union belong to every branch.
  const kept = Object.entries(storedObject(field)).filter(
    ([key]) => sameBranch || field.variant.shape.nodes.some((node) => node.properties.has(key)),
  );
  const object = Object.fromEntries([...kept, ...outer, [tag.name, value]]) as JsonObject;
  if (value === undefined) Reflect.deleteProperty(object, tag.name);
  return Object.keys(object).length > 0 ? object : undefined;
}

/** The least that can stand at a field: for a new row or key, or a newly chosen variant. */
export function blankOf(field: Field): unknown {
  const { type, options } = field.variant;
  const { defaultValue } = field.place.declared;
  if (type === "object" && !field.secret) {
    const [first] = membersOf(field).tags;
    return first ? { [first.tag.name]: first.value ?? first.options[0]?.value } : {};
  }
  if (defaultValue != null && field.variants.length === 1) return copyJson(defaultValue);
  if (options) return options[0]?.value;
  if (type === "array") {
    return Array.from({ length: tupleMinimum(field) }, (_, index) => {
      const item = itemOf(field, index);
      return item.nullable || (item.recurs && item.variant.type === "array") ? null : blankOf(item);
    });
  }
  if (type === "boolean") return false;
  return type === "number" ? nearestToZero(field) : "";
}

/** The items that an edit of a list starts from. The first edit takes an inherited list over. */
export function storedItems(field: Field): unknown[] {
  const stored = storedAt(field);
  if (isArray(stored)) return stored;
  return isArray(field.value) ? (withoutSecrets(field.value) as unknown[]) : [];
}

export function storedObject(field: Field): JsonObject {
  const stored = storedAt(field);
  return isGroup(stored) ? stored : {};
}

/** Whether taking a list over would lose secrets, since a placeholder only works on its own layer. */
export function losesSecrets(field: Field): boolean {
  return field.origin !== "own" && isArray(field.value) && dropsSecrets(field.value, []);
}

/** What the layer stores at the field, or would once it had taken over the list around it. */
export function storedAt(field: Field): unknown {
  const { parent, key } = field.place;
  if (!parent || field.origin === "own" || !field.inList) return field.own;
  return getOwn(typeof key === "number" ? storedItems(parent) : storedObject(parent), String(key));
}

/** Whether a saved secret is in the first value and not in the second. */
export function dropsSecrets(before: unknown, after: unknown): boolean {
  const kept = findPlaceholderLookalikes(after);
  return findPlaceholderLookalikes(before).some(({ value }) => !kept.some((it) => sameJson(it.value, value)));
}

function withoutSecrets(value: unknown): unknown {
  if (isArray(value)) return value.map((item) => (isSecretPlaceholder(item) ? "" : withoutSecrets(item)));
  if (!isObject(value)) return value;
  const plain = Object.entries(value).filter(([, held]) => !isSecretPlaceholder(held));
  return Object.fromEntries(plain.map(([key, held]) => [key, withoutSecrets(held)]));
}

/** An empty object is a row, a map's entry or a group that somebody asked for. Elsewhere it says nothing. */
function meansSomethingEmpty(field: Field): boolean {
  const { parent, key } = field.place;
  if (!parent || typeof key === "number") return true;
  if (isGroup(field.beneath?.value) && !field.onDemand) return false;
  const isEntry = membersOf(parent).entries.some(({ path }) => path === field.path);
  return isEntry || (field.onDemand && !(field.beneath?.layer != null && isGroup(field.beneath.value)));
}

export function tupleLength({ variant }: Field): number {
  return Math.max(0, ...variant.shape.nodes.map((node) => node.prefixItems.length));
}

function tupleMinimum(field: Field): number {
  return Math.min(tupleLength(field), Number(field.keyword("minItems") ?? Infinity));
}

function nearestToZero(field: Field): number {
  const bound = (name: string, otherwise: number): number => Number(field.keyword(name) ?? otherwise);
  const least = Math.max(bound("minimum", -Infinity), bound("exclusiveMinimum", -Infinity) + 1);
  const most = Math.min(bound("maximum", Infinity), bound("exclusiveMaximum", Infinity) - 1);
  return Math.min(Math.max(0, least), Math.max(most, bound("minimum", -Infinity)));
}
