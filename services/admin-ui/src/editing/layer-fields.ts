import type { Tree } from "./tree.ts";

/** What an override and a profile both have. */
export interface LayerFields {
  model: string | null;
  /** Null inherits, and an empty list is none. */
  fallbackModels: string[] | null;
  /** A null in it drops the inherited value. */
  parameters: Tree;
  instructions: string | null;
  keepInherited: boolean;
  locks: string[];
}

/** The server keeps no record that holds `keepInherited` alone, so the choice is sent with the first text. */
export function waitsForInstructions(field: string, { instructions }: LayerFields): boolean {
  return field === "keepInherited" && !instructions?.trim();
}

export function layerFieldsOf(record: LayerFields | null): LayerFields {
  const { model = null, fallbackModels = null, parameters = {} } = record ?? {};
  const { instructions = null, keepInherited = false, locks = [] } = record ?? {};
  return { model, fallbackModels, parameters, instructions, keepInherited, locks };
}
