import type { RunFragment } from "../../generated/operations.ts";
import { versionText } from "../../output/results.ts";

/** Such as "reviewer v3". */
export function agentText({ blueprintKey, blueprintVersionNumber }: RunFragment): string | null {
  return [blueprintKey, versionText(blueprintVersionNumber)].join(" ").trim() || null;
}

export function errorText({ error }: RunFragment): string | null {
  return error && (error.name === null ? error.message : `${error.name}: ${error.message}`);
}
