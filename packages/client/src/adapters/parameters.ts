import { PARAMETER_NAMES, type ParameterName } from "@reins/prompt/parameters";
import type { AdapterConfig } from "./adapter-config.ts";

/** A target's name for each parameter, or null where it has none. A new parameter doesn't compile until it is here. */
export type Spellings = Record<ParameterName, string | null>;

export interface Translated {
  fields: Record<string, unknown>;
  /** What is set, and isn't in `fields`. */
  lacking: string[];
}

/** The parameters that are set, in a target's names. They are copies, since an SDK may change what it is given. */
export function translateParameters({ parameters = {} }: AdapterConfig, spellings: Spellings): Translated {
  const translated: Translated = { fields: {}, lacking: [] };
  for (const name of PARAMETER_NAMES) {
    if (parameters[name] === undefined) continue;
    const spelling = spellings[name];
    if (spelling) translated.fields[spelling] = structuredClone(parameters[name]);
    else translated.lacking.push(name);
  }
  // A newer server may have parameters that this client doesn't know.
  const known: string[] = [...PARAMETER_NAMES, "providerOptions"];
  translated.lacking.push(...Object.keys(parameters).filter((name) => !known.includes(name)));
  return translated;
}

/**
 * One provider's own options. An option never replaces a field in `taken`, or whoever may edit parameters could get
 * round a lock on the model, or replace the prompt.
 */
export function providerFields(config: AdapterConfig, provider: string | null, taken: string[]): Translated {
  const translated: Translated = { fields: {}, lacking: [] };
  for (const [name, options] of Object.entries(config.parameters?.providerOptions ?? {})) {
    if (name !== provider) {
      translated.lacking.push(`providerOptions.${name}`);
      continue;
    }
    const entries = Object.entries(structuredClone(options));
    translated.fields = Object.fromEntries(entries.filter(([option]) => !taken.includes(option)));
    for (const [option] of entries)
      if (taken.includes(option)) translated.lacking.push(`providerOptions.${name}.${option}`);
  }
  return translated;
}

/** For a target that calls one model. */
export function untriedFallbacks({ fallbackModels = [] }: AdapterConfig): string[] {
  return fallbackModels.length > 0 ? ["fallbackModels"] : [];
}

const CLAUDE_EFFORTS = ["low", "medium", "high", "xhigh", "max"] as const;
export type ClaudeEffort = (typeof CLAUDE_EFFORTS)[number];

/** Claude has no effort of `none` or `minimal`. */
export function hasClaudeEffort({ parameters }: AdapterConfig): boolean {
  return CLAUDE_EFFORTS.some((effort) => effort === parameters?.reasoningEffort);
}
