import type { ValuesPatch } from "@reins/settings";
import { longText, patched, shortText, type Patch } from "./input.ts";
import { patchParameters, readFallbackModels } from "./parameters.ts";
import type { Draft, LayerFields } from "./records.ts";
import { isEmpty } from "./values.ts";

export interface LayerFieldsInput {
  model?: Patch<string>;
  fallbackModels?: Patch<string[]>;
  parameters?: Patch<ValuesPatch>;
  instructions?: Patch<string>;
  keepInherited?: Patch<boolean>;
  locks?: Patch<string[]>;
}

/** The fields and the settings of a layer that sets nothing. */
export const UNSET_LAYER = {
  model: null,
  fallbackModels: null,
  parameters: {},
  instructions: null,
  keepInherited: false,
  values: {},
  locks: [],
};

/** The locks stay as stored, until patchLocks() can see the whole draft. */
export function patchLayerFields(input: LayerFieldsInput, stored: LayerFields | null): LayerFields {
  return {
    model: patched(shortText(input.model, "/model"), stored?.model),
    fallbackModels: patched(readFallbackModels(input.fallbackModels), stored?.fallbackModels),
    parameters: patchParameters(input.parameters, stored?.parameters),
    instructions: patched(longText(input.instructions, "/instructions"), stored?.instructions),
    keepInherited: patched(input.keepInherited, stored?.keepInherited) ?? false,
    locks: stored?.locks ?? [],
  };
}

/** The `upgrade` of overrides and profiles: 0.1.0 logged them without these fields. */
export function upgradeLayer<Layer extends LayerFields>(logged: object): Layer {
  return { fallbackModels: null, parameters: {}, ...logged } as Layer;
}

/** Such an override is deleted. `keepInherited` alone has nothing to act on. */
export function setsNothing(override: Draft<"OVERRIDE">): boolean {
  const { agentBlueprint, model, fallbackModels, instructions, parameters, values, locks } = override;
  return (
    (agentBlueprint ?? model ?? fallbackModels ?? instructions ?? override.allowedModels) === null &&
    [parameters, values, locks].every(isEmpty)
  );
}
