import { nothing } from "lit";
import type { LayerFields } from "../editing/layer-fields.ts";
import { onDemand, showNothing } from "../ui/on-demand.ts";
import type { Editor } from "./editor.ts";
import { withChoices } from "./save-state.ts";
import type { SettingsField } from "./settings-field.ts";

const withSettingsField = onDemand(() => import("./settings-field.ts"));

/** An agent's settings, if it has any. Only then is their code downloaded. */
export function agentSettings(editor: Editor<LayerFields>, field: SettingsField): unknown {
  const { schema } = field.layer;
  return [
    schema
      ? withSettingsField(editor.view, ({ settingsField }) => settingsField(editor, field, schema))
      : nothing,
    unfinishedSettings(editor, schema ? field.valuesPath : undefined),
  ];
}

/** Says that a form which is no longer shown, as the agent has changed, still holds input. */
export function unfinishedSettings({ view, draft }: Editor<LayerFields>, shown?: string): unknown {
  if (draft.unfinished.length === 0) return nothing;
  return withChoices(view, ({ unfinishedNotices }) => unfinishedNotices(view, draft, shown), showNothing);
}
