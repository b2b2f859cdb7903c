import type { Resource } from "../client/resource.ts";
import { ModelsDocument } from "./generated/models.ts";

export interface Model {
  name: string;
  label: string;
  mode?: string | null;
  /** For a retired model, the label of the one that runs in its place. No menu offers it. */
  replacedBy?: string;
}

/** The models that the server lists, and the retired ones that it doesn't. */
export const knownModels: Resource<Model[]> = {
  key: ["models"],
  async load(send) {
    const { models, retiredModels } = await send(ModelsDocument, {});
    const known = new Map<string, Model>(models.map((model) => [model.name, model]));
    for (const { name, replacedBy } of retiredModels) {
      const label = known.get(replacedBy)?.label ?? replacedBy;
      known.set(name, { name, label: name, ...known.get(name), replacedBy: label });
    }
    return [...known.values()];
  },
  affectedBy: ({ kind }) => kind === "MODEL_REPLACEMENT",
};
