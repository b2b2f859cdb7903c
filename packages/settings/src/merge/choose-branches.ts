import { setOwn, type JsonObject } from "../json.ts";
import { fieldsOf, possibleFieldsOf, readField, type Fields } from "../schema/fields.ts";
import { isUnion, type SchemaNode, type Union } from "../schema/node.ts";
import { settle, type Shape } from "../schema/shape.ts";
import { branchFor, objectBranches, readTag, tagOf } from "../schema/tags.ts";
import type { Checker } from "../validation/checker.ts";
import { bestBranches, branchesOfType } from "../validation/rank-branches.ts";
import { enforceLockedTag } from "./locks.ts";
import { previewOf, retireOtherTags, type Entry } from "./stack.ts";

export interface ChosenShape {
  shape: Shape;
  /** Those of every branch, unless tags or types alone made the choices. */
  fields: Fields;
  /** The entry that holds each tag in force. A change of an inner union's tag leaves the outer's alone. */
  tags: Map<string, Entry>;
  /** Nothing can be said of the other keys. */
  unknownTag: boolean;
}

/**
 * Chooses the branches for a stack of objects, and retires the entries that a change of tag replaces.
 * `decided` are the unions whose branch `start` already has.
 */
export function chooseForObjects(
  start: Shape,
  stack: Entry[],
  checker: Checker,
  decided: Union[] = [],
): ChosenShape {
  const tags = new Map<string, Entry>();
  let guessedFrom: Shape | undefined;
  let unknownTag = false;

  function chooseBranch(union: Union, soFar: Shape): SchemaNode | undefined {
    const branches = objectBranches(union);
    if (branches.length <= 1) return branches[0];
    const tag = tagOf(union);
    if (tag) enforceLockedTag(stack, tag);
    const holder = tag && retireOtherTags(stack, tag);
    if (tag && holder) {
      tags.set(tag.name, holder);
      const branch = branchFor(tag, readTag(tag, holder.value));
      unknownTag ||= !branch;
      return branch;
    }
    if (tag?.implied !== undefined) return branchFor(tag, tag.implied);
    guessedFrom ??= soFar;
    return guessBranch(tag?.untagged ?? branches, previewOf(stack), soFar, checker);
  }

  let preview: JsonObject | undefined;
  const shape = settle(start, (choice, soFar) => {
    if (isUnion(choice)) {
      preview = undefined;
      return decided.includes(choice) ? undefined : chooseBranch(choice, soFar);
    }
    preview ??= withDefaults(previewOf(stack), soFar, checker);
    if (choice.kind === "dependency")
      return Object.hasOwn(preview, choice.key) ? choice.branches[0] : undefined;
    const fit = checker.fit(choice.test, preview);
    return fit.holds ? (fit.sure ? choice.whenTrue : undefined) : choice.whenFalse;
  });
  return { shape, fields: guessedFrom ? possibleFieldsOf(guessedFrom) : fieldsOf(shape), tags, unknownTag };
}

export function chooseForArray(start: Shape, items: unknown[], checker: Checker): Shape {
  return settle(start, (choice, soFar) =>
    isUnion(choice) ? guessBranch(branchesOfType(choice, items), items, soFar, checker) : undefined,
  );
}

/** None where only bounds or formats could decide: a wrong branch's defaults would spoil a good value. */
function guessBranch(
  branches: SchemaNode[],
  value: unknown,
  around: Shape,
  checker: Checker,
): SchemaNode | undefined {
  if (branches.length <= 1) return branches[0];
  const [best, rival] = bestBranches(branches, value, around, checker);
  return rival && !best?.fit.sure ? undefined : best?.branch;
}

/** A condition is about the merged object, which has its defaults and its present names. */
function withDefaults(preview: JsonObject, shape: Shape, checker: Checker): JsonObject {
  const fields = fieldsOf(shape);
  const result = { ...preview };
  for (const name of fields.names) {
    const held = readField(fields, preview, name);
    const value = held === undefined ? shape.property(name, checker.matches).defaultValue : held;
    if (value !== undefined) setOwn(result, name, value);
  }
  return result;
}
