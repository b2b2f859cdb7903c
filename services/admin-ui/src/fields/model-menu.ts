import type { TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import { lockHolder } from "../locks/field-lock.ts";
import type { Editor } from "./editor.ts";
import { fieldError, refusalOf } from "./field-error.ts";
import { fieldMarks } from "./field-marks.ts";
import { fieldRow } from "./field-row.ts";
import { menu, type MenuOption } from "./menu.ts";
import { isAllowed, modelNamed, type Model, type Models } from "./models.ts";
import { conflictChoice } from "./save-state.ts";

interface ModelMenu {
  id?: string;
  label: string;
  models: Models;
  inherited: string | null;
}

/** No agent runs on these, though its settings may name them. */
const OTHER_MODES = ["embedding", "rerank"];

export const runsAgents = ({ mode }: Pick<Model, "mode">): boolean => !OTHER_MODES.includes(mode ?? "");

export function offeredModels(models: Models): MenuOption[] {
  return (models.allowed?.map((name) => modelNamed(models, name)) ?? models.known)
    .filter((it) => runsAgents(it) && !it.replacedBy)
    .map(({ name, label }) => ({ value: name, label }));
}

export function inheritedModelLabel(view: View, models: Models, name: string): string {
  const { label, replacedBy } = modelNamed(models, name);
  return replacedBy ? view.t("inPlaceOfRetired", { name: label, by: replacedBy }) : label;
}

/** It says if the model is retired. */
export function modelLabel(view: View, models: Models, name: string): string {
  const { label, replacedBy } = modelNamed(models, name);
  return replacedBy ? view.t("retiredModel", { name: label, by: replacedBy }) : label;
}

/** For a model that this layer names. It says if that is retired, or isn't allowed here. */
export function ownModelLabel(view: View, models: Models, name: string): string {
  const named = modelLabel(view, models, name);
  return isAllowed(models, name) ? named : view.t("notAllowed", { name: named });
}

export function modelMenu(
  editor: Editor<LayerFields>,
  { models, inherited, ...rest }: ModelMenu,
): TemplateResult {
  const { view, draft } = editor;
  // Under a further layer's lock, a model that was stored earlier is unused.
  const model = editor.locks?.has("/model") ? null : draft.fields.model;
  const isMarked = model !== null && (!!modelNamed(models, model).replacedBy || !isAllowed(models, model));
  return menu(view, {
    ...rest,
    readonly: editor.readonly || !!lockHolder(editor, "/model"),
    isInvalid: !!refusalOf(draft, "model"),
    entries: offeredModels(models),
    inherited: inherited && inheritedModelLabel(view, models, inherited),
    chosen: model === null ? null : { value: model, label: ownModelLabel(view, models, model), isMarked },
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
  const limit = offer.models.allowed ? ` ${view.t("modelsLimited")}` : "";
  return fieldRow(
    { ...caption, hint: hint + limit, mark: fieldMarks(editor, "/model", caption.label) },
    modelMenu(editor, { ...caption, ...offer }),
    fieldError(caption.id, refusalOf(draft, "model")),
    conflictChoice(view, draft, "model", draft.storedFields.model),
  );
}
