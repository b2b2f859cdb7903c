import type { View } from "../base/view.ts";
import { reaches, type Resource } from "../client/resource.ts";
import type { Locks } from "../fields/inheritance.ts";
import { ReservedDocument } from "./generated/reserved.ts";
import type { RESERVING_LOCKS } from "./held-locks.ts";

/** The locks of a project's defaults and of the global ones. */
export function reservedIn(project: string): Resource<Locks> {
  return {
    key: ["reserved", project],
    async load(send) {
      const answer = await send(ReservedDocument, { project });
      return new Map([
        ...(answer.project?.override?.locks ?? []).map((path) => [path, "PROJECT"] as const),
        ...(answer.globalOverride?.locks ?? []).map((path) => [path, "GLOBAL"] as const),
      ]);
    },
    affectedBy: (change) => reaches(change, { project }),
  };
}

/** The layer that leaves this to administrators, for someone who could otherwise change it. */
export function reservedBy(
  view: View,
  project: string,
  path: (typeof RESERVING_LOCKS)[number],
): string | undefined {
  return view.viewer?.role === "EDITOR" ? view.read(reservedIn(project)).data?.get(path) : undefined;
}
