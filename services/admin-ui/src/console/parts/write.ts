import type { View } from "../../base/view.ts";
import { ReinsError, type Operation } from "../../client/request.ts";
import type { Send } from "../../client/resource.ts";
import type { OutcomeFragment } from "./generated/writes.ts";

/** Sends a document of mutations, and throws the first refusal. */
export async function write<Result extends Record<string, OutcomeFragment>, Variables>(
  view: View,
  operation: Operation<Result, Variables>,
  variables: NoInfer<Variables>,
): Promise<Result> {
  return accepted(await sender(view)(operation, variables));
}

export function sender({ store, t }: View): Send {
  if (!store) throw new ReinsError("UNAUTHENTICATED", t("noToken"));
  return store.write;
}

export function accepted<Result extends Record<string, OutcomeFragment>>(answer: Result): Result {
  const [refusal] = Object.values(answer).flatMap(({ errors }) => errors);
  if (refusal) throw new ReinsError(refusal.code, refusal.message);
  return answer;
}
