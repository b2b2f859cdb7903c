import type { LayerKind, OriginsFragment } from "./generated/inheritance.ts";

const FURTHEST_FIRST: LayerKind[] = [
  "GLOBAL",
  "PROJECT",
  "BLUEPRINT",
  "GLOBAL_PROFILE",
  "PROJECT_PROFILE",
  "LIST",
  "TASK",
];

type Candidate = OriginsFragment["origins"][number]["candidates"][number];

/** The layer that locks each path, such as `/model` or `/values/temperature`. */
export type Locks = ReadonlyMap<string, LayerKind>;

export interface InheritedText {
  /** Null when it is hidden from this token. */
  text: string | null;
  layer: LayerKind;
  locked: boolean;
}

/** Those of the layers further than this one, nearest first. */
function candidatesBeneath(config: OriginsFragment | null, path: string, layer: LayerKind): Candidate[] {
  const further = FURTHEST_FIRST.slice(0, FURTHEST_FIRST.indexOf(layer));
  const candidates = config?.origins.find((origin) => origin.path === path)?.candidates ?? [];
  return candidates.filter((candidate) => further.includes(candidate.layer.kind));
}

/**
 * The model that a layer inherits. It can be read from the origins of the layer's own configuration, which
 * count the agent that the layer itself chooses, and come with each row of a list at no further request.
 */
export function inheritedModel(config: OriginsFragment | null, layer: LayerKind): string | null {
  const candidates = candidatesBeneath(config, "/model", layer);
  const value = (candidates.find(({ locked }) => locked) ?? candidates[0])?.value;
  return typeof value === "string" ? value : null;
}

/** What a layer can't set. Locked instructions aren't among them, as it can still add to those. */
export function inheritedLocks(config: OriginsFragment | null, layer: LayerKind): Locks {
  return new Map(
    config?.origins.flatMap(({ path }) => {
      const holder = candidatesBeneath(config, path, layer).find(({ locked }) => locked);
      return holder && path !== "/instructions" ? [[path, holder.layer.kind] as const] : [];
    }),
  );
}

/** The instructions of a layer's own chain, furthest first, from the configuration `beneath` it. */
export function inheritedInstructions(beneath: OriginsFragment | null, layer: LayerKind): InheritedText[] {
  const isProfile = (kind: LayerKind): boolean => kind.endsWith("PROFILE");
  return candidatesBeneath(beneath, "/instructions", layer)
    .filter((candidate) => candidate.used && isProfile(candidate.layer.kind) === isProfile(layer))
    .map(({ value, locked, layer }) => ({ text: value as string | null, locked, layer: layer.kind }))
    .reverse();
}
