import type { RunFragment } from "../../generated/operations.ts";
import { versionText } from "../../output/results.ts";

/** Such as "reviewer v3". */
export function agentText({ blueprintKey, blueprintVersionNumber }: RunFragment): string | null {
  return [blueprintKey, versionText(blueprintVersionNumber)].join(" ").trim() || null;
}
