import type { TemplateResult } from "lit";
import type { Resource } from "../client/resource.ts";
import type { LayerFields } from "../editing/layer-fields.ts";
import { lockHolder, lockMark } from "../locks/field-lock.ts";
import type { Editor } from "./editor.ts";
import { fieldRow } from "./field-row.ts";
import { ModelsDocument, type ModelsQuery } from "./generated/models.ts";
import { menu } from "./menu.ts";
import { conflictChoice } from "./save-state.ts";

export type Model = ModelsQuery["models"][number];

export const modelsOnOffer: Resource<Model[]> = {
  key: ["models"],
  load: async (send) => (await send(ModelsDocument, {})).models,
  affectedBy: () => false,
};

interface ModelMenu {
  id?: string;
  label: string;
  models: Model[];
  inherited: string | null;
}

/** No agent runs on these, though its settings may name them. */
const OTHER_MODES = ["embedding", "rerank"];

export const runsAgents = ({ mode }: Model): boolean => !OTHER_MODES.includes(mode ?? "");

export function modelMenu(
  editor: Editor<LayerFields>,
  { models, inherited, ...rest }: ModelMenu,
): TemplateResult {
  const { view, draft } = editor;
  // Under a further layer's lock, a model that was stored earlier is unused.
  const model = editor.locks?.has("/model") ? null : draft.fields.model;
  return menu(view, {
    ...rest,
    readonly: editor.readonly || !!lockHolder(editor, "/model"),
    entries: models.filter(runsAgents).map(({ name, label }) => ({ value: name, label })),
    inherited: models.find(({ name }) => name === inherited)?.label ?? inherited,
    chosen: model === null ? null : { value: model, label: model },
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
