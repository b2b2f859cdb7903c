import { sameJson, setOwn, type JsonObject } from "../json.ts";
import { isGroup } from "../placeholders.ts";
import { readTag, type Tag } from "../schema/tags.ts";
import type { ValueCandidate } from "../types.ts";

/** What one layer, or a default, holds at one place. A stack of them is nearest first. */
export interface Entry {
  layer: number | null;
  value: unknown;
  /** False once something nearer has replaced it, or an object around it. */
  live: boolean;
  /** Its part of its layer's lockTree(). */
  lock?: unknown;
  /** The layer whose lock retired it at this very place. */
  overruledBy?: number;
}

/** Retires the first entry that doesn't merge with the objects above it, and all beneath. */
export function retireBelowGroups(stack: Entry[]): void {
  let replaced = false;
  for (const entry of stack) {
    replaced ||= entry.live && !isGroup(entry.value);
    if (replaced) entry.live = false;
  }
}

/** Retires what a change of tag has replaced, and returns the entry whose tag is in force. */
export function retireOtherTags(stack: Entry[], tag: Tag): Entry | undefined {
  const tagged = stack.filter((entry) => entry.live && readTag(tag, entry.value) !== undefined);
  const [nearest] = tagged;
  if (!nearest) return undefined;
  const chosen = readTag(tag, nearest.value);
  const other = tagged.findIndex((entry) => !sameJson(readTag(tag, entry.value), chosen));
  const overImplied = tag.implied !== undefined && !sameJson(tag.implied, chosen);
  // Objects with no tag, beneath the one that made the change, had taken the earlier tag.
  const changed = other >= 0 ? tagged[other - 1] : overImplied ? tagged.at(-1) : undefined;
  if (changed) for (const entry of stack.slice(stack.indexOf(changed) + 1)) entry.live = false;
  return nearest;
}

/** The live objects merged without a schema: enough to tell which branch they are meant for. */
export function previewOf(stack: Entry[]): JsonObject {
  return stack.reduceRight<unknown>(
    (far, { live, value }) => (live ? overlay(far, value) : far),
    {},
  ) as JsonObject;
}

function overlay(far: unknown, near: unknown): unknown {
  if (!isGroup(far) || !isGroup(near)) return near;
  const result = { ...far };
  for (const key of Object.keys(near)) {
    setOwn(result, key, Object.hasOwn(far, key) ? overlay(far[key], near[key]) : near[key]);
  }
  return result;
}

/** Several defaults may lie on each other, and only the nearest is of interest. */
export function candidatesOf(stack: Entry[], used: Entry): ValueCandidate[] {
  const shownDefault = used.layer === null ? used : stack.find((entry) => entry.layer === null);
  return stack
    .filter((entry) => entry.layer !== null || entry === shownDefault)
    .map((entry) => ({
      layer: entry.layer,
      value: entry.value,
      used: entry === used,
      locked: entry.live && entry.lock === true,
    }));
}
