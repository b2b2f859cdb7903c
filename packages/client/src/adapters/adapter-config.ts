import type { Config } from "../configs/types.ts";
import { ReinsError } from "../errors.ts";
import { checkCanRun } from "../runs/check-can-run.ts";
import { warn, type WarningSetup } from "./warnings.ts";

/** What the adapters read, so that they also take the answer to a query of your own. */
export type AdapterConfig = Pick<
  Config,
  "model" | "basePrompt" | "instructions" | "systemPrompt" | "tools" | "disallowedTools" | "workingDir"
> &
  Partial<
    Pick<
      Config,
      | "enabled"
      | "problems"
      | "permissionMode"
      | "needsHooks"
      | "promptHidden"
      | "messages"
      | "parameters"
      | "fallbackModels"
      | "outputSchema"
    >
  > & {
    readonly agent: { readonly blueprintKey: string; readonly name: string } | null;
  };

export interface AdapterSetup extends WarningSetup {
  /** Says that you add the hooks that the agent's file relies on. Reins never passes hooks on. */
  ownHooks?: boolean;
}

/** Every adapter starts with this. */
export function checkConfig(config: AdapterConfig, setup: AdapterSetup): void {
  checkCanRun(config);
  const key = config.agent?.blueprintKey;
  if (config.needsHooks && !setup.ownHooks) {
    throw new ReinsError(
      "HOOKS_NEEDED",
      `The agent "${key}" relies on a PreToolUse hook, and Reins never passes hooks on. Add the hook yourself, and say so with ownHooks: true (--own-hooks for reins run).`,
    );
  }
  if (config.promptHidden) {
    const message = `The prompt of agent "${key}" is hidden from this token, so the call goes without it. Use a token without hidePrompts.`;
    warn(setup, "REINS_NOT_PASSED_ON", message);
  }
}

export function requireModel({ model }: AdapterConfig, target: string): string {
  if (model) return model;
  throw new ReinsError(
    "NO_MODEL",
    `${target} needs a model. Set one on the agent, a profile or an override.`,
  );
}
