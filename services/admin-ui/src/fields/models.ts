import { affectsScope, type Resource } from "../client/resource.ts";
import { ModelsDocument } from "./generated/models.ts";

export interface Model {
  name: string;
  label: string;
  mode?: string | null;
  /** For a retired model, the label of the one that runs in its place. No menu offers it. */
  replacedBy?: string;
  /** The name of that one. */
  replacement?: string;
}

export interface Models {
  /** Those that the server lists, and the retired ones that it doesn't. */
  known: Model[];
  /** The names that may be chosen, known or not. Null where no list limits them. */
  allowed: string[] | null;
}

/** For the layers of a project, or without one for the global layers, which no list limits. */
export function modelsIn(project: string | undefined): Resource<Models> {
  return {
    key: ["models", project],
    async load(send) {
      const answer = await send(ModelsDocument, { project, isInProject: !!project });
      const known = new Map<string, Model>(answer.models.map((model) => [model.name, model]));
      for (const { name, replacedBy } of answer.retiredModels) {
        const label = known.get(replacedBy)?.label ?? replacedBy;
        known.set(name, {
          name,
          label: name,
          ...known.get(name),
          replacedBy: label,
          replacement: replacedBy,
        });
      }
      return { known: [...known.values()], allowed: answer.project?.allowedModels ?? null };
    },
    affectedBy: (change) =>
      change.kind === "MODEL_REPLACEMENT" ||
      (!!project && ["OVERRIDE", "PROJECT"].includes(change.kind) && affectsScope(change, { project })),
  };
}

export function modelNamed({ known }: Models, name: string): Model {
  return known.find((model) => model.name === name) ?? { name, label: name };
}

/** What a list of allowed models allows: a retired model brings its replacement along. */
export function withReplacements(models: Models, names: string[]): string[] {
  return [...new Set(names.flatMap((name) => [name, modelNamed(models, name).replacement ?? name]))];
}

export function isAllowed({ allowed }: Models, name: string): boolean {
  return allowed?.includes(name) ?? true;
}
