import type { TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Resource } from "../client/resource.ts";
import { ModelsDocument } from "./generated/models.ts";
import { menu, type MenuOption } from "./menu.ts";

export const modelsOnOffer: Resource<MenuOption[]> = {
  key: ["models"],
  async load(send) {
    const { models } = await send(ModelsDocument, {});
    return models.map(({ name, label }) => ({ value: name, label }));
  },
  affectedBy: () => false,
};

interface ModelMenu {
  id?: string;
  label: string;
  models: MenuOption[];
  inherited: string | null;
  chosen: string | null;
  onChoose(model: string | null): void;
}

export function modelMenu(view: View, { models, inherited, chosen, ...rest }: ModelMenu): TemplateResult {
  return menu(view, {
    ...rest,
    entries: models,
    inherited: models.find(({ value }) => value === inherited)?.label ?? inherited,
    chosen: chosen === null ? null : { value: chosen, label: chosen },
  });
}
