import type { Problem } from "@reins/agent-defs/internal";
import { childPointer, isGroup, parsePointer, valueAt } from "@reins/settings";
import { quote, warning } from "./errors.ts";
import { badInput, overLimit, type Patch } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { isParameterPath, parameterBehind } from "./parameters.ts";
import { isWithin } from "./pointers.ts";
import type { Draft } from "./records.ts";

export type Lockable = Draft<"OVERRIDE"> | Draft<"PROFILE">;

/** These hold no value of the layer's own. They leave a project's switches, or its lists' folders, to ADMIN. */
const RESERVING_LOCKS = ["/enabled", "/workingDir"];

/** What a lock on the path would hold. Undefined where the layer sets nothing that can be locked. */
export function heldValue(layer: Lockable, path: string): unknown {
  if (path === "/model") return layer.model === null ? undefined : [layer.model, layer.fallbackModels];
  if (path === "/fallbackModels") return layer.fallbackModels ?? undefined;
  if (isParameterPath(path)) return valueAt(layer, path);
  if (path === "/instructions")
    return layer.instructions === null ? undefined : [layer.instructions, layer.keepInherited];
  if ("scope" in layer) {
    if (path === "/agent")
      return layer.agentBlueprint === null ? undefined : [layer.agentBlueprint, layer.agentProfile];
    if (RESERVING_LOCKS.includes(path))
      return layer.scope === "GLOBAL" || layer.scope === "PROJECT" || undefined;
  }
  const [field, ...names] = parsePointer(path) ?? [];
  if (field !== "values" || names.length < ("scope" in layer ? 2 : 1)) return undefined;
  // An array or a secret is replaced whole, so nothing inside one can be locked.
  return names.reduce<unknown>(
    (outer, name) => (isGroup(outer) && Object.hasOwn(outer, name) ? outer[name] : undefined),
    layer.values,
  );
}

/**
 * Tells the locks that hold a field outside `values`. The fallbacks would undo a lock on the model, and a provider's
 * own spelling of a parameter a lock on that, so those locks hold them too.
 */
export function holdsField(path: string): (lock: string) => boolean {
  const other = path === "/fallbackModels" ? "/model" : parameterBehind(path);
  return (lock) => lock === other || isWithin(path, lock);
}

/** Those of its locks whose values the layer still sets. */
export function holdingLocks(layer: Lockable): string[] {
  return layer.locks.filter((path) => heldValue(layer, path) !== undefined);
}

/** The locks that a finished draft stores. Where none are sent, a value that was cleared takes its lock with it. */
export function patchLocks(sent: Patch<string[]>, draft: Lockable): { locks: string[]; warnings: Problem[] } {
  if (sent === undefined) {
    const locks = holdingLocks(draft);
    return { locks, warnings: draft.locks.filter((path) => !locks.includes(path)).map(lockRemoved) };
  }
  const paths = sent ?? [];
  if (paths.length > LIMITS.listItems) throw overLimit("/locks", `${LIMITS.listItems} items`);
  for (const [index, path] of paths.entries()) {
    if (heldValue(draft, path) !== undefined) continue;
    const complaint = `is ${quote(path)}, which this layer doesn't set or can't lock. ${whatCanBeLocked(draft)}`;
    throw badInput(childPointer("/locks", index), complaint);
  }
  return { locks: [...new Set(paths)].sort(), warnings: [] };
}

function lockRemoved(path: string): Problem {
  return warning("LOCK_REMOVED", `This layer no longer sets ${quote(path)}, so its lock is gone too.`, path);
}

function whatCanBeLocked(layer: Lockable): string {
  const fields = "/model, /fallbackModels, /parameters/<name>, /instructions";
  if (!("scope" in layer)) return `A profile can lock the ${fields} and /values/<setting> that it sets.`;
  if (layer.scope === "TASK") return "A task has no nearer layer to lock anything against.";
  return layer.scope === "LIST"
    ? `A list can lock the /agent, ${fields} and /values/<blueprint>/<setting> that it sets.`
    : `It can lock the /agent, ${fields} that it sets, and /enabled and /workingDir.`;
}

/** The locks inside `prefix`, as pointers from there. */
export function locksWithin(locks: string[], prefix: string): string[] {
  return locks.filter((path) => path.startsWith(`${prefix}/`)).map((path) => path.slice(prefix.length));
}
