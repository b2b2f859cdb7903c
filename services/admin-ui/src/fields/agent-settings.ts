import { nothing } from "lit";
import type { LayerFields } from "../editing/layer-fields.ts";
import { onDemand } from "../ui/on-demand.ts";
import type { Editor } from "./editor.ts";
import type { SettingsField } from "./settings-field.ts";

const withSettingsField = onDemand(() => import("./settings-field.ts"));

/** An agent's settings, if it has any. Only then is their code downloaded. */
export function agentSettings(editor: Editor<LayerFields>, field: SettingsField): unknown {
  const { schema } = field.layer;
  if (schema)
    return withSettingsField(editor.view, ({ settingsField }) => settingsField(editor, field, schema));
  editor.draft.setPendingInput(false);
  return nothing;
}
