import { checkKey, patched, shortText, type Patch } from "../../core/input.ts";
import { unknownModelWarnings } from "../../core/layer-fields.ts";
import { findRecord } from "../../log/lookups.ts";
import type { Context } from "../../graphql/context.ts";
import { write, type WriteInput, type Written } from "../../features/write.ts";

/** No layer is rewritten: the cascade swaps the model last, so ending the replacement undoes all of it. */
export function replaceModel(
  context: Context,
  input: WriteInput & { from: string; to?: Patch<string> },
): Promise<Written<object>> {
  return write(context, "administer", input, async (tx, changes) => {
    const from = input.from.trim();
    checkKey(from, "/from");
    const before = await findRecord(tx, "MODEL_REPLACEMENT", from);
    const to = patched(shortText(input.to, "/to"), before?.to);
    if (to === null) changes.remove("MODEL_REPLACEMENT", [before]);
    else changes.put("MODEL_REPLACEMENT", before, { id: from, to });
    return {
      warnings: unknownModelWarnings(input.to, context.models.known()).map((it) => ({ ...it, path: "/to" })),
    };
  });
}
