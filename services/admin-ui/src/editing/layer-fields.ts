/** What an override and a profile both have. */
export interface LayerFields {
  model: string | null;
  instructions: string | null;
  keepInherited: boolean;
  locks: string[];
}

/** The server keeps no record that holds `keepInherited` alone, so the choice is sent with the first text. */
export function waitsForInstructions(field: string, { instructions }: LayerFields): boolean {
  return field === "keepInherited" && !instructions?.trim();
}

export function layerFieldsOf(record: LayerFields | null): LayerFields {
  const { model = null, instructions = null, keepInherited = false, locks = [] } = record ?? {};
  return { model, instructions, keepInherited, locks };
}
