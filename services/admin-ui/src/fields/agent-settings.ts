import { nothing } from "lit";
import type { LayerFields } from "../editing/layer-fields.ts";
import { isWithin, keysOf } from "../editing/tree.ts";
import { notice } from "../ui/notice.ts";
import { onDemand } from "../ui/on-demand.ts";
import type { Editor } from "./editor.ts";
import { draftButton } from "./save-state.ts";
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
  return draft.unfinished
    .filter((place) => place !== shown && isWithin(place, "/values"))
    .map((place) =>
      notice(
        "warning",
        view.t("unfinishedSettings", { key: keysOf(place)[1] ?? draft.target.subject.blueprint ?? "" }),
        draftButton(view, draft, view.t("discardThem"), () => draft.discardForm(place)),
      ),
    );
}
