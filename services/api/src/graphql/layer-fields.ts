import type { InputFieldRef } from "@pothos/core";
import type { Patch } from "../core/input.ts";
import type { SchemaTypes } from "./builder.ts";
import type { InputBuilder } from "./mutation.ts";

type OptionalField<Value> = InputFieldRef<SchemaTypes, Patch<Value>>;

/** Overrides and profiles have these fields in common. */
export const LAYER_FIELD_DESCRIPTIONS = {
  model: "The model. Null inherits.",
  instructions: "Text appended to the blueprint's prompt. Null inherits.",
  keepInherited: "Whether these instructions come after the inherited ones, instead of replacing them.",
  locks: "JSON Pointers to what nearer layers can't change.",
  revision: "The commit that last wrote it, for `expectedRevision`.",
  updatedAt: "When it was last written.",
};

export function modelAndInstructions(
  t: InputBuilder,
): Record<"model" | "instructions", OptionalField<string>> {
  return {
    model: t.string({ description: "The model. Null or a blank inherits." }),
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
