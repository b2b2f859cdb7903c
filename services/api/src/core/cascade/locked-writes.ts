import { isDeepStrictEqual } from "node:util";
import { childPointer, isGroup, valueAt } from "@reins/settings";
import { heldValue, holdsField } from "../locks.ts";
import { flatParameters } from "../parameters.ts";
import { isWithin } from "../pointers.ts";
import type { LayerRecord } from "../records.ts";
import { mergeStack } from "./settings.ts";
import {
  isFurther,
  kindOfProfile,
  nearestFirst,
  stackLayers,
  stackWithProfile,
  type Stack,
} from "./stack.ts";
import type { LayerKind, Layers } from "./types.ts";

export interface LockedWrite {
  /** Into the written record. */
  path: string;
  holder: LayerRecord;
}

/** What a write sets or changes, of all that a lock can refuse. Clearing is always allowed, and so are instructions. */
export function writtenParts(
  before: LayerRecord | null,
  after: LayerRecord,
): { paths: string[]; blueprints: string[] } {
  const earlier = before && lockableFields(before);
  const paths = [...lockableFields(after)].flatMap(([path, value]) =>
    value === undefined || isDeepStrictEqual(earlier?.get(path), value) ? [] : path,
  );
  const [was, is] = [before, after].map(
    (it) => it && ("scope" in it ? it.values : { [it.blueprintKey]: it.values }),
  );
  const blueprints = Object.entries(is ?? {})
    .filter(([key, values]) => setsAnything(valueAt(was, childPointer("", key)) ?? {}, values))
    .map(([key]) => key);
  return { paths, blueprints };
}

/** Undefined for each that the layer doesn't set. */
function lockableFields(layer: LayerRecord): Map<string, unknown> {
  return new Map([
    ["/agent", heldValue(layer, "/agent")],
    ["/model", layer.model ?? undefined],
    ["/fallbackModels", layer.fallbackModels ?? undefined],
    ...flatParameters(layer.parameters),
  ]);
}

/** Those that a further layer locks. `layers` are the record's own, and hold it as written. */
export function lockedWrites(layers: Layers, before: LayerRecord | null, after: LayerRecord): LockedWrite[] {
  const { paths, blueprints } = writtenParts(before, after);
  const kind = "scope" in after ? after.scope : kindOfProfile(after);
  const stackFor = (blueprint?: string): Stack =>
    "scope" in after ? stackLayers(layers, { blueprint }) : stackWithProfile(layers, after);

  const further = paths.length > 0 ? layersBeneath(stackFor(), kind) : [];
  const fields = paths.flatMap((path) => {
    const holds = holdsField(path);
    const holder = further.findLast(({ locks }) => locks.some((lock) => holds(lock) || isWithin(lock, path)));
    return holder ? [{ path, holder }] : [];
  });
  const settings = blueprints.flatMap((blueprint) => {
    const stack = stackFor(blueprint);
    const beneath = layersBeneath(stack, kind);
    if (!beneath.some(({ locks }) => locks.length > 0)) return [];
    const { overruled, layers: merged } = mergeStack(stack);
    return overruled.flatMap(({ layer, by, path: within }) => {
      const path = ("scope" in after ? childPointer("/values", blueprint) : "/values") + within;
      const holder = beneath.find((it) => it.layer.kind === merged[by]?.layer.kind);
      const isOwn = merged[layer]?.layer.kind === kind;
      return holder && isOwn && setsAnything(valueAt(before, path), valueAt(after, path))
        ? [{ path, holder }]
        : [];
    });
  });
  return [...fields, ...settings];
}

function layersBeneath(
  { overrides, profiles }: Stack,
  kind: LayerKind,
): Stack["overrides" | "profiles"][number][] {
  return nearestFirst([...overrides, ...profiles]).filter(({ layer }) => isFurther(layer.kind, kind));
}

function setsAnything(before: unknown, after: unknown): boolean {
  if (!isGroup(before) || !isGroup(after)) return after !== undefined && !isDeepStrictEqual(before, after);
  return Object.entries(after).some(([name, value]) =>
    setsAnything(valueAt(before, childPointer("", name)), value),
  );
}
