import { FALLBACK_MODELS, PARAMETERS } from "../editing/parameters.ts";
import { isWithin } from "../editing/tree.ts";
import type { LayerKind, OriginsFragment } from "./generated/inheritance.ts";

/** The layer that locks each path, such as `/model` or `/values/temperature`. */
export type Locks = ReadonlyMap<string, LayerKind>;

export interface InheritedText {
  /** Null when it is hidden from this token. */
  text: string | null;
  layer: LayerKind;
  locked: boolean;
}

export interface InheritedValue {
  /** Null where a further layer has dropped it. */
  value: unknown;
  layer: LayerKind;
}

/** By path. */
export type InheritedValues = ReadonlyMap<string, InheritedValue>;

/** What a layer can't set. Locked instructions aren't among them, as it can still add to those. */
export function inheritedLocks(beneath: OriginsFragment | null): Locks {
  const locks = new Map(
    beneath?.origins.flatMap(({ path, candidates }) => {
      const holder = candidates.find(({ locked }) => locked);
      return holder && path !== "/instructions" ? [[path, holder.layer.kind] as const] : [];
    }),
  );
  // A lock on the model holds the fallback models too, even where no layer sets any.
  const modelHolder = locks.get("/model");
  return modelHolder ? new Map([[FALLBACK_MODELS, modelHolder], ...locks]) : locks;
}

/** The fallback models and each parameter that the configuration `beneath` a layer has. */
export function inheritedCall(beneath: OriginsFragment | null): InheritedValues {
  return new Map(
    beneath?.origins.flatMap(({ path, candidates }) => {
      const winner = candidates.find(({ used }) => used);
      return winner && (path === FALLBACK_MODELS || isWithin(path, PARAMETERS))
        ? [[path, { value: winner.value, layer: winner.layer.kind }] as const]
        : [];
    }),
  );
}

/** The instructions of a layer's own chain, furthest first, from the configuration `beneath` it. */
export function inheritedInstructions(beneath: OriginsFragment | null, layer: LayerKind): InheritedText[] {
  const isProfile = (kind: LayerKind): boolean => kind.endsWith("PROFILE");
  return (beneath?.origins.find(({ path }) => path === "/instructions")?.candidates ?? [])
    .filter((candidate) => candidate.used && isProfile(candidate.layer.kind) === isProfile(layer))
    .map(({ value, locked, layer }) => ({ text: value as string | null, locked, layer: layer.kind }))
    .reverse();
}
