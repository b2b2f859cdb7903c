import type { LayerFields } from "../../core/records.ts";

export interface ModelMention {
  model: string;
  /** Into the record or the input that names it. */
  path: string;
}

export type ModelFields = Pick<LayerFields, "model" | "fallbackModels">;

/** The model and the fallbacks of a blueprint or a layer. */
export function mentionedModels({ model, fallbackModels }: ModelFields): ModelMention[] {
  return [
    ...(model === null ? [] : [{ model, path: "/model" }]),
    ...(fallbackModels ?? []).map((model, index) => ({ model, path: `/fallbackModels/${index}` })),
  ];
}
