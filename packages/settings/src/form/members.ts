import { cached } from "../cached.ts";
import { isArray, sameJson } from "../json.ts";
import { chooseForObjects } from "../merge/choose-branches.ts";
import { entriesAt, keysOf } from "../merge/properties.ts";
import { retireBelowGroups, type Entry } from "../merge/stack.ts";
import { isGroup } from "../placeholders.ts";
import { declares, fieldsOf, isHidden } from "../schema/fields.ts";
import { isUnion, type SchemaNode } from "../schema/node.ts";
import { Shape } from "../schema/shape.ts";
import { branchFor, readTag, tagOf, type Tag } from "../schema/tags.ts";
import { Field } from "./field.ts";
import { branchTitle, variantsOf, type Option } from "./variants.ts";

/** The property that chooses a union's branch. */
export interface TagChoice {
  field: Field;
  tag: Tag;
  value: unknown;
  /** The tag that would apply if this layer stored none. */
  beneath?: Entry;
  options: Option[];
}

/** What a form shows of an object. */
export interface Members {
  /** The outermost union's first. */
  tags: TagChoice[];
  /** The declared properties that apply now, in the order written. */
  properties: Field[];
  /** Whether `visibleWhen` hides a property. */
  hides: (property: Field) => boolean;
  /** The other keys of a map. */
  entries: Field[];
  /** What this layer stores for properties that are gone. */
  stale: Field[];
  /** Whether it takes keys beyond its properties. */
  open: boolean;
  /** The keys that it takes, if it lists them. */
  allowedKeys?: string[];
  at: (key: string) => Field;
  /** Whether a property has this name, shown or not. */
  declares: (key: string) => boolean;
}

export const membersOf = cached((parent: Field): Members => {
  const { variant, checker } = parent;
  const stack = parent.stack.map((entry) => ({ ...entry }));
  retireBelowGroups(stack);
  const chosen = chooseForObjects(variant.shape, stack, checker, variant.decided);
  const { shape } = chosen;
  if (parent.place.declared.defaultValue === undefined && isGroup(shape.defaultValue))
    stack.push({ layer: null, value: shape.defaultValue, live: true });

  const fields = fieldsOf(shape);
  const at = (key: string): Field =>
    new Field({
      parent,
      key,
      declared: shape.property(key, checker.matches),
      stack: entriesAt(key, stack, chosen),
      required: fields.required.has(key),
      oldNames: fields.oldNames.get(key)?.filter((name) => !fields.names.has(name)),
    });

  const tags = shape.choices.filter(isUnion).flatMap((union) => tagOf(union) ?? []);
  // A branch that is a union may be told apart by the same property as the union around it.
  const distinct = tags.filter((tag) => tags.find(({ name }) => name === tag.name) === tag);
  const all = [...keysOf(fields.names, fields, stack)].map((key) => [key, at(key)] as const);
  const siblings = Object.fromEntries(all.map(([key, { value }]) => [key, value]));
  const undecided = distinct.some((tag) => !chosen.tags.has(tag.name) && tag.implied === undefined);
  const members: Members = {
    tags: distinct.map((tag) => {
      const field = at(tag.name);
      const beneath = tagBeneath(parent, tag);
      return {
        field,
        tag,
        beneath,
        value: field.value ?? tag.implied,
        options: optionsOf(tag, variant.shape),
      };
    }),
    properties: [],
    hides: ({ place }) => isHidden(place.declared, siblings),
    entries: [],
    stale: [],
    open: !undecided && !chosen.unknownTag && (!fields.closed || fields.patterns.length > 0),
    allowedKeys: allowedKeysOf(shape),
    at,
    declares: (key) => fields.names.has(key),
  };
  for (const [key, field] of all) {
    if (tags.some(({ name }) => name === key)) continue;
    if (fields.names.has(key)) {
      const applies = shape.nodes.some((node) => node.properties.has(key)) && field.variants.length > 0;
      if (applies) members.properties.push(field);
    } else if (members.open && (!fields.closed || declares(fields, key, checker.matches))) {
      members.entries.push(field);
    } else if (field.origin === "own") {
      members.stale.push(field);
    }
  }
  return members;
});

/** An item of a list or a tuple. The list need not have it yet. */
export function itemOf(parent: Field, index: number): Field {
  const [top] = parent.stack;
  const value = isArray(top?.value) ? top.value[index] : undefined;
  const stack = top && value !== undefined ? [{ ...top, value }] : [];
  return new Field({ parent, key: index, declared: parent.variant.shape.item(index), stack });
}

function tagBeneath({ stack, origin }: Field, tag: Tag): Entry | undefined {
  for (const entry of stack.slice(origin === "own" ? 1 : 0)) {
    if (!isGroup(entry.value)) return undefined;
    const value = readTag(tag, entry.value);
    if (value !== undefined) return { ...entry, value };
  }
  return tag.implied === undefined ? undefined : { layer: null, value: tag.implied, live: true };
}

/** A branch lends its title to its tag, unless several tags lead to it. */
function optionsOf(tag: Tag, around: Shape): Option[] {
  return tag.values.map((value) => {
    const branch = branchFor(tag, value) as SchemaNode;
    const shared = tag.values.some((other) => !sameJson(other, value) && branchFor(tag, other) === branch);
    return { value, title: shared ? undefined : branchTitle(around, branch) };
  });
}

function allowedKeysOf(shape: Shape): string[] | undefined {
  const [names] = variantsOf(Shape.of(shape.nodes.flatMap((node) => node.propertyNames ?? [])));
  return names?.options?.map(({ value }) => String(value));
}
