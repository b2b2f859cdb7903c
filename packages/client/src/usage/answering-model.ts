// How a run learns which of the models that `withFallbacks` tried gave an answer.
import { AsyncLocalStorage } from "node:async_hooks";
import type { Config } from "../configs/types.ts";
import { fieldsOf } from "./read-usage.ts";

/** As providers add it to a model's name: `-2024-08-06`, `-20250929` or `-0613`. */
const DATE = /-\d{4}(-?\d\d-?\d\d)?$/;

const attempts = new AsyncLocalStorage<{ model: string }>();
const modelsByAnswer = new WeakMap<object, string>();

/** Usage that is added during `call`, or from what it returns, goes to this model. */
export async function callWithModel<Result>(
  model: string,
  call: () => Result | PromiseLike<Result>,
): Promise<Result> {
  const result = await attempts.run({ model }, async () => call());
  if (typeof result === "object" && result !== null) {
    // Not through a getter: that of the AI SDK's `streamText` would consume the stream.
    const usage: unknown = Object.getOwnPropertyDescriptor(result, "usage")?.value;
    for (const answer of [result, usage]) modelsByAnswer.set(fieldsOf(answer), model);
  }
  return result;
}

/** For a run that starts now. The function gives the model of an answer, or undefined if that is the run's own. */
export function modelFinder({
  model,
  fallbackModels,
}: Pick<Config, "model" | "fallbackModels">): (answer: unknown) => string | undefined {
  // A run inside another's call, such as a subagent's, has its own model.
  const outer = attempts.getStore();
  const models = [model, ...fallbackModels];

  /** The chunks of a stream come after the call has returned, so only their own word is left. */
  function namedIn(answer: unknown): string | null | undefined {
    const fields = fieldsOf(answer);
    const name = fields.model ?? fieldsOf(fields.response).modelId;
    if (typeof name !== "string") return undefined;
    return [name, name.replace(DATE, "")].find((it) => models.includes(it));
  }

  return (answer) => {
    const attempt = attempts.getStore();
    const found =
      modelsByAnswer.get(fieldsOf(answer)) ??
      (attempt === outer ? undefined : attempt?.model) ??
      namedIn(answer);
    return found === model ? undefined : (found ?? undefined);
  };
}
