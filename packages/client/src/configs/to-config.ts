import { ReinsError } from "../errors.ts";
import type { ConfigFieldsFragment, ReadConfigQueryVariables } from "../generated/operations.ts";
import { deepFreeze } from "./deep-freeze.ts";
import type { Config, Reader, Scope } from "./types.ts";

/** Only what the server knows of, since callers pass objects that hold more. */
export function toRequest(scope: Scope, { pinned }: Reader<unknown>): ReadConfigQueryVariables {
  const { project, list, task, profile, variables } = scope;
  const blueprint = pinned?.blueprint ?? scope.blueprint;
  return { project, list, task, blueprint, profile, variables, blueprintVersion: pinned?.blueprintVersion };
}

export function toConfig<Settings>(
  { valuesWithSecrets, ...loggable }: ConfigFieldsFragment,
  reader: Reader<Settings>,
  { stale } = { stale: false },
): Config<Settings> {
  let settings: Settings | undefined;
  function readSettings(): Settings {
    if (!valuesWithSecrets) throw new ReinsError("FORBIDDEN", "This token may not read an agent's secrets.");
    return (settings ??= reader.toSettings(valuesWithSecrets, loggable.problems));
  }
  const config = Object.defineProperty({ ...loggable, stale }, "settings", { get: readSettings });
  return deepFreeze(config as typeof config & { settings: Settings });
}
