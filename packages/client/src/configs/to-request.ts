import type { Variables } from "@reins/prompt/fill";
import type { SavedScope } from "../cache-file/format.ts";
import type { Reader, Scope } from "./types.ts";

/** The arguments of `effectiveConfig`. It has no subject, and variables only where the client can't fill them. */
export type ConfigRequest = Pick<SavedScope, keyof SavedScope> & { variables?: Variables };

/** Only what the server knows of, since callers pass objects that hold more. */
export function toRequest(scope: Scope, { pinned }: Reader<unknown>): ConfigRequest {
  return {
    project: asKey(scope.project),
    list: asKey(scope.list),
    task: asKey(scope.task),
    blueprint: pinned?.key ?? asKey(scope.blueprint),
    profile: asKey(scope.profile),
    blueprintVersion: pinned?.version,
  };
}

/** The server takes a number or null for a key too, and a cache file holds only text. */
export function asKey(given: string | number | null | undefined): string | undefined {
  return typeof given === "number" ? String(given) : (given ?? undefined);
}
