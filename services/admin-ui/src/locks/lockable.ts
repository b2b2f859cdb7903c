import type { LayerFields } from "../editing/layer-fields.ts";
import { FALLBACK_MODELS } from "../editing/parameters.ts";
import { valueAt } from "../editing/tree.ts";

/** These hold no value. They leave a project's switches, and its lists' folders, to administrators. */
export const ADMIN_ONLY_LOCKS = ["/enabled", "/workingDir"] as const;

/** A layer can lock only what it sets. */
export function isLockable(fields: object, path: string): boolean {
  const value = valueAt(fields, path);
  if (/^\/(values|parameters)\//.test(path)) return value !== undefined;
  return (
    ADMIN_ONLY_LOCKS.some((lock) => lock === path) || !!(typeof value === "string" ? value.trim() : value)
  );
}

/** The paths that a layer's own locks hold, with all that lies inside them. The fallback models go with the model. */
export function heldPaths({ locks }: LayerFields): string[] {
  return locks.includes("/model") ? [...locks, FALLBACK_MODELS] : locks;
}

/** The locks to send with a patch, less those of values that were cleared after they were locked. */
export function locksToSend<Fields extends LayerFields>(
  before: Fields,
  patch: Partial<Fields>,
): string[] | undefined {
  return patch.locks?.filter((path) => isLockable({ ...before, ...patch }, path));
}
