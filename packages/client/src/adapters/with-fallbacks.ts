import { ReinsError } from "../errors.ts";
import { checkCanRun } from "../runs/check-can-run.ts";
import { callWithModel } from "../usage/answering-model.ts";
import type { AdapterConfig } from "./adapter-config.ts";

export interface FallbackSetup {
  /** Once this has aborted, no other model is tried. */
  signal?: AbortSignal;
  /** Hears of each failure that another model follows, and stops there by throwing. By default it prints to stderr. */
  onFallback?: (failure: { error: unknown; model: string; next: string }) => void;
}

/**
 * Calls with the model, and then with each fallback until one succeeds. Each call gets the config with that `model`
 * and no `fallbackModels`. If all fail, it throws the last one's error. A run counts an answer's usage for the model
 * that gave it.
 */
export async function withFallbacks<C extends AdapterConfig, Result>(
  config: C,
  call: (config: C) => Result | PromiseLike<Result>,
  { signal, onFallback = printFailure }: FallbackSetup = {},
): Promise<Result> {
  checkCanRun(config);
  const models = [...new Set([config.model, ...(config.fallbackModels ?? [])])].filter((it) => it !== null);
  for (const [index, model] of models.entries()) {
    signal?.throwIfAborted();
    try {
      return await callWithModel(model, () => call(withModel(config, model)));
    } catch (error) {
      const next = models[index + 1];
      // An adapter's refusal would be the same with any model.
      if (next === undefined || signal?.aborted || isAbort(error) || error instanceof ReinsError) throw error;
      onFallback({ error, model, next });
    }
  }
  throw new ReinsError(
    "NO_MODEL",
    "There is no model to call. Set one on the agent, a profile or an override.",
  );
}

/** A spread would lose `settings`, which isn't enumerable. */
function withModel<C extends AdapterConfig>(config: C, model: string): C {
  const fields = {
    ...Object.getOwnPropertyDescriptors(config),
    ...Object.getOwnPropertyDescriptors({ model, fallbackModels: Object.freeze([]) }),
  };
  return Object.freeze(Object.defineProperties({}, fields)) as C;
}

/** OpenAI's and Anthropic's SDKs say so only in the name of the error's class. */
function isAbort(error: unknown): boolean {
  return (
    error instanceof Error && [error.name, error.constructor.name].some((it) => it.endsWith("AbortError"))
  );
}

function printFailure({ error, model, next }: { error: unknown; model: string; next: string }): void {
  console.warn(`The model "${model}" failed, so "${next}" is tried. ${String(error)}`);
}
