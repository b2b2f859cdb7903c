import type { TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import { lockHolder, lockMark } from "../locks/field-lock.ts";
import type { Editor } from "./editor.ts";
import { fieldRow } from "./field-row.ts";
import { menu, type MenuOption } from "./menu.ts";
import type { Model } from "./models.ts";
import { conflictChoice } from "./save-state.ts";

interface ModelMenu {
  id?: string;
  label: string;
  models: Model[];
  inherited: string | null;
}

/** No agent runs on these, though its settings may name them. */
const OTHER_MODES = ["embedding", "rerank"];

export const runsAgents = ({ mode }: Pick<Model, "mode">): boolean => !OTHER_MODES.includes(mode ?? "");

export function offeredModels(models: Model[]): MenuOption[] {
  return models
    .filter((it) => runsAgents(it) && !it.replacedBy)
    .map(({ name, label }) => ({ value: name, label }));
}

export function modelLabel(
  view: View,
  models: Model[],
  name: string,
  ifRetired: "retiredModel" | "inPlaceOfRetired",
): string {
  const { label = name, replacedBy } = models.find((it) => it.name === name) ?? {};
  return replacedBy ? view.t(ifRetired, { name: label, by: replacedBy }) : label;
}

export function modelMenu(
  editor: Editor<LayerFields>,
  { models, inherited, ...rest }: ModelMenu,
): TemplateResult {
  const { view, draft } = editor;
  // Under a further layer's lock, a model that was stored earlier is unused.
  const model = editor.locks?.has("/model") ? null : draft.fields.model;
  const isMarked = models.some(({ name, replacedBy }) => name === model && replacedBy);
  return menu(view, {
    ...rest,
    readonly: editor.readonly || !!lockHolder(editor, "/model"),
    entries: offeredModels(models),
    inherited: inherited && modelLabel(view, models, inherited, "inPlaceOfRetired"),
    chosen:
      model === null
        ? null
        : { value: model, label: modelLabel(view, models, model, "retiredModel"), isMarked },
    onChoose(chosen) {
      draft.edit("model", chosen);
      draft.finish();
    },
  });
}

export function modelField(
  editor: Editor<LayerFields>,
  { hint, ...offer }: Pick<ModelMenu, "models" | "inherited"> & { hint: string },
): TemplateResult {
  const { view, draft } = editor;
  const caption = { id: "model", label: view.t("model") };
  return fieldRow(
    { ...caption, hint, mark: lockMark(editor, "/model", caption.label) },
    modelMenu(editor, { ...caption, ...offer }),
    conflictChoice(view, draft, "model", draft.storedFields.model),
  );
}
