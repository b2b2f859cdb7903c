import type { Config } from "../configs/types.ts";

/** What the adapters read, so that they also take the answer to a query of your own. */
export type AdapterConfig = Pick<
  Config,
  "model" | "basePrompt" | "instructions" | "systemPrompt" | "tools" | "disallowedTools" | "workingDir"
> & { readonly agent: { readonly blueprintKey: string; readonly name: string } | null };
