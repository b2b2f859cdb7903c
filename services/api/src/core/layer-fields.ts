import { longText, patched, shortText, type Patch } from "./input.ts";
import type { Draft, LayerFields } from "./records.ts";
import { isEmpty } from "./values.ts";

export interface LayerFieldsInput {
  model?: Patch<string>;
  instructions?: Patch<string>;
  keepInherited?: Patch<boolean>;
  locks?: Patch<string[]>;
}

/** The locks stay as stored, until patchLocks() can see the whole draft. */
export function patchLayerFields(input: LayerFieldsInput, stored: LayerFields | null): LayerFields {
  return {
    model: patched(shortText(input.model, "/model"), stored?.model),
    instructions: patched(longText(input.instructions, "/instructions"), stored?.instructions),
    keepInherited: patched(input.keepInherited, stored?.keepInherited) ?? false,
    locks: stored?.locks ?? [],
  };
}

/** Such an override is deleted. `keepInherited` alone has nothing to act on. */
export function setsNothing({
  agentBlueprint,
  model,
  instructions,
  values,
  locks,
}: Draft<"OVERRIDE">): boolean {
  return (agentBlueprint ?? model ?? instructions) === null && isEmpty(values) && locks.length === 0;
}
