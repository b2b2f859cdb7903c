import type { View } from "../base/view.ts";
import { canAdminister, canEdit } from "../client/permissions.ts";
import { affectsScope, type Resource } from "../client/resource.ts";
import type { Locks } from "../fields/inheritance.ts";
import { DefaultsLocksDocument } from "./generated/admin-only.ts";
import type { ADMIN_ONLY_LOCKS } from "./lockable.ts";

/** The locks of a project's defaults and of the global ones. */
export function defaultsLocksIn(project: string): Resource<Locks> {
  return {
    key: ["defaultsLocks", project],
    async load(send) {
      const answer = await send(DefaultsLocksDocument, { project });
      return new Map([
        ...(answer.project?.override?.locks ?? []).map((path) => [path, "PROJECT"] as const),
        ...(answer.globalOverride?.locks ?? []).map((path) => [path, "GLOBAL"] as const),
      ]);
    },
    affectedBy: (change) => affectsScope(change, { project }),
  };
}

/** The layer that leaves this to administrators, for someone who could otherwise change it. */
export function adminOnlyBy(
  view: View,
  project: string,
  path: (typeof ADMIN_ONLY_LOCKS)[number],
): string | undefined {
  if (!canEdit(view) || canAdminister(view)) return undefined;
  return view.read(defaultsLocksIn(project)).data?.get(path);
}
