import type { View } from "../../base/view.ts";
import { ClientError, ReinsError, type Operation } from "../../client/request.ts";
import type { Store } from "../../client/store.ts";
import { refusalsOf } from "../../proposing/proposable.ts";
import { FieldRefusal } from "../../ui/field-errors/field-errors.ts";
import type { OutcomeFragment } from "./generated/writes.ts";

/** Sends a document of mutations, and throws the first refusal. */
export async function write<Result extends Record<string, OutcomeFragment>, Variables>(
  view: View,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return accepted(await storeOf(view).write(operation, variables));
}

export function storeOf({ store }: View): Store {
  if (!store) throw new ClientError("UNAUTHENTICATED", "noToken");
  return store;
}

/** Throws the first refusal. That a dry run's write would need a review is none. */
export function acceptedDryRun<Result extends OutcomeFragment>(result: Result): Result {
  accepted({ result: { ...result, errors: refusalsOf(result) } });
  return result;
}

export function accepted<Result extends Record<string, OutcomeFragment>>(answer: Result): Result {
  const [refusal] = Object.values(answer).flatMap(({ errors }) => errors);
  if (!refusal) return answer;
  const { code, message, path } = refusal;
  throw path ? new FieldRefusal(code, message, path) : new ReinsError(code, message);
}
