import type { Config } from "../configs/types.ts";
import { ReinsError } from "../errors.ts";

/** What the adapters read, so that they also take the answer to a query of your own. */
export type AdapterConfig = Pick<
  Config,
  "model" | "basePrompt" | "instructions" | "systemPrompt" | "tools" | "disallowedTools" | "workingDir"
> &
  Partial<Pick<Config, "permissionMode" | "needsHooks">> & {
    readonly agent: { readonly blueprintKey: string; readonly name: string } | null;
  };

export interface AdapterSetup {
  /** Says that you add the hooks that the agent's file relies on. Reins never passes hooks on. */
  ownHooks?: boolean;
  /** Hears of tools that have no counterpart. By default it is a process warning, once for each message. */
  onWarning?: (message: string) => void;
}

export function requireHooks({ needsHooks, agent }: AdapterConfig, { ownHooks }: AdapterSetup): void {
  if (!needsHooks || ownHooks) return;
  throw new ReinsError(
    "HOOKS_NEEDED",
    `The agent "${agent?.blueprintKey}" relies on a PreToolUse hook, and Reins never passes hooks on. Add the hook yourself, and say so with ownHooks: true (--own-hooks for reins run).`,
  );
}
