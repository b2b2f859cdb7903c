import { PARAMETER_NAMES } from "@reins/prompt/parameters";
import type { ValuesPatch } from "@reins/settings";
import { builder } from "./builder.ts";
import type { InputBuilder, OptionalField } from "./mutation.ts";

/** Overrides and profiles have these fields in common. */
export const LAYER_FIELD_DESCRIPTIONS = {
  model: "The model. Null inherits.",
  fallbackModels:
    "The models to try in turn when `model` fails. Null inherits, and an empty list means none.",
  parameters: "The parameters of the model call that it sets. One that is null drops the inherited value.",
  instructions: "Text appended to the blueprint's prompt. Null inherits.",
  keepInherited: "Whether these instructions come after the inherited ones, instead of replacing them.",
  locks: "JSON Pointers to what nearer layers can't change.",
  revision: "The commit that last wrote it, for `expectedRevision`.",
  updatedAt: "When it was last written.",
};

export const PARAMETER_LIST = `${PARAMETER_NAMES.map((name) => `\`${name}\``).join(", ")}, and any other option under \`providerOptions.<provider>\``;

export const ValuesPatchRef = builder.inputType("ValuesPatch", {
  description: "A change to a profile's settings, or to a layer's parameters.",
  fields: valuesPatch,
});

/** The fields that say what is sent to a model. */
export function requestFields(t: InputBuilder): Record<"model" | "instructions", OptionalField<string>> & {
  fallbackModels: OptionalField<string[]>;
  parameters: OptionalField<ValuesPatch>;
} {
  return {
    model: t.string({ description: "The model. Null or a blank inherits." }),
    fallbackModels: t.stringList({ description: LAYER_FIELD_DESCRIPTIONS.fallbackModels }),
    parameters: t.field({
      type: ValuesPatchRef,
      description: `Changes its parameters: ${PARAMETER_LIST}. Each is set whole, and one set to null drops the inherited value. Null clears them all.`,
    }),
    instructions: t.string({
      description: "Text appended to the blueprint's prompt. Null or a blank inherits.",
    }),
  };
}

export function keepInherited(t: InputBuilder): OptionalField<boolean> {
  return t.boolean({ description: LAYER_FIELD_DESCRIPTIONS.keepInherited });
}

export function locks(t: InputBuilder, paths: string): OptionalField<string[]> {
  return t.stringList({
    description: `Replaces its locks, which takes ADMIN. Nearer layers can't change what it locks: ${paths}.`,
  });
}

export function valuesPatch(t: InputBuilder): {
  set: OptionalField<Record<string, unknown>>;
  unset: OptionalField<string[]>;
} {
  return {
    set: t.field({
      type: "JSONObject",
      description:
        "Merged into the stored values, after `unset`. Objects merge key by key; the rest is replaced.",
    }),
    unset: t.stringList({ description: "JSON Pointers to inherit again. The empty pointer means all." }),
  };
}
