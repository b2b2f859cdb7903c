import { quote } from "../../core/errors.ts";
import { checkExpectedRevision, type GuardedInput } from "../../core/expected-revision.ts";
import { checkKey, patched, shortText, type Patch } from "../../core/input.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { modelWarnings } from "./model-warnings.ts";

/** No layer is rewritten: the cascade swaps the model last, so ending the replacement undoes all of it. */
export async function replaceModel(
  changes: ChangeSet,
  input: GuardedInput & { from: string; to?: Patch<string> },
): Promise<object> {
  const from = input.from.trim();
  checkKey(from, "/from");
  const current = await changes.find("MODEL_REPLACEMENT", from);
  checkExpectedRevision(input, current, `The replacement of model ${quote(from)}`);
  const to = patched(shortText(input.to, "/to"), current?.to);
  if (to === null) changes.remove("MODEL_REPLACEMENT", [current]);
  else changes.put("MODEL_REPLACEMENT", current, { id: from, to });
  if (input.to != null && to !== null)
    changes.findings.warn(await modelWarnings(changes, [{ model: to, path: "/to" }]));
  return {};
}
