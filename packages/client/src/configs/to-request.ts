import type { Variables } from "@reins/prompt/fill";
import type { SavedScope } from "../cache-file/format.ts";
import type { Reader, Scope } from "./types.ts";

/** The arguments of `effectiveConfig`. It has variables only where the client can't fill them itself. */
export type ConfigRequest = Pick<SavedScope, keyof SavedScope> & { variables?: Variables };

/** Only what the server knows of, since callers pass objects that hold more. */
export function toRequest(scope: Scope, { pinned }: Reader<unknown>): ConfigRequest {
  const { project, list, task, profile } = scope;
  const blueprint = pinned?.key ?? scope.blueprint;
  return { project, list, task, blueprint, profile, blueprintVersion: pinned?.version };
}
