import type { LayerKind, OriginsFragment } from "./generated/inheritance.ts";

/** The layer that locks each path, such as `/model` or `/values/temperature`. */
export type Locks = ReadonlyMap<string, LayerKind>;

export interface InheritedText {
  /** Null when it is hidden from this token. */
  text: string | null;
  layer: LayerKind;
  locked: boolean;
}

/** What a layer can't set. Locked instructions aren't among them, as it can still add to those. */
export function inheritedLocks(beneath: OriginsFragment | null): Locks {
  return new Map(
    beneath?.origins.flatMap(({ path, candidates }) => {
      const holder = candidates.find(({ locked }) => locked);
      return holder && path !== "/instructions" ? [[path, holder.layer.kind] as const] : [];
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
