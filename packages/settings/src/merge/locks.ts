import { getOwn, sameJson, setOwn, type JsonObject } from "../json.ts";
import { isGroup } from "../placeholders.ts";
import { parsePointer } from "../pointer.ts";
import { readTag, type Tag } from "../schema/tags.ts";
import type { Entry } from "./stack.ts";

/** Shaped like a layer's values, with `true` at each locked place, so that it follows a renamed property too. */
export function lockTree(pointers: readonly string[]): unknown {
  return pointers.reduce<unknown>((tree, pointer) => withLock(tree, parsePointer(pointer) ?? []), undefined);
}

function withLock(tree: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined || tree === true) return true;
  const group = (tree ?? {}) as JsonObject;
  setOwn(group, key, withLock(getOwn(group, key), rest));
  return group;
}

/** Retires what is nearer than the furthest lock on this place, and what would replace a group with a lock inside. */
export function enforceLocks(stack: Entry[]): void {
  for (let index = stack.length - 1; index > 0; index--) {
    const holder = stack[index];
    if (!holder?.live || holder.lock === undefined) continue;
    overrule(stack, holder, (entry) => holder.lock === true || !isGroup(entry.value));
  }
}

/** Another tag would replace the object, and so the locked values in it. */
export function enforceLockedTag(stack: Entry[], tag: Tag): void {
  const index = stack.findLastIndex((entry) => entry.live && entry.lock !== undefined);
  const holder = stack[index];
  if (!holder) return;
  const tagged = stack.slice(index).find((entry) => entry.live && readTag(tag, entry.value) !== undefined);
  const held = tagged ? readTag(tag, tagged.value) : tag.implied;
  if (held !== undefined)
    overrule(stack, holder, (entry) => !sameJson(readTag(tag, entry.value) ?? held, held));
}

function overrule(stack: Entry[], holder: Entry, clashes: (entry: Entry) => boolean): void {
  for (const entry of stack.slice(0, stack.indexOf(holder))) {
    if (entry.live && clashes(entry)) Object.assign(entry, { live: false, overruledBy: holder.layer });
  }
}
