import { childPointer, mapModels } from "@reins/settings";
import { layersOnSide } from "../../configs/around-changes.ts";
import type { Side } from "../../configs/overlay.ts";
import type { LayerRecord } from "../../core/records.ts";
import { isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { valuesOf } from "../settings/patch-values.ts";
import { mentionedModels, type ModelMention } from "./mentions.ts";

/** A layer's model and fallbacks, and its settings that hold a model in any version that its project may run. */
export type ModelsOf = (layer: LayerRecord | null) => ModelMention[];

/** Reads the schemas that it takes to find the models in these layers' settings, on one side of the write. */
export async function readModelsOf(
  changes: ChangeSet,
  side: Side,
  written: Record<Side, LayerRecord | null>[],
): Promise<ModelsOf> {
  const scopes = written.flatMap(({ [side]: layer }) =>
    layer ? blueprintsIn(layer).map((blueprintKey) => ({ projectId: layer.projectId, blueprintKey })) : [],
  );
  const layersOf = await layersOnSide(changes, changes.all, side, scopes);

  function inSettings(layer: LayerRecord, key: string): ModelMention[] {
    const agent = layersOf({ projectId: layer.projectId })?.agent(key);
    if (!agent) return [];
    const pins = new Set(agent.profiles.flatMap(({ blueprintVersion }) => blueprintVersion ?? []));
    const root = "scope" in layer ? childPointer("/values", key) : "/values";
    const found = new Map<string, ModelMention>();
    for (const { settingsSchema } of [agent.blueprint, ...[...pins].map(agent.pinnedAt)]) {
      mapModels(settingsSchema, valuesOf(layer, key), (model, path) => {
        if (model) found.set(path, { model, path: root + path });
        return model;
      });
    }
    return [...found.values()];
  }

  return (layer) =>
    layer ? [...mentionedModels(layer), ...blueprintsIn(layer).flatMap((key) => inSettings(layer, key))] : [];
}

/** Those that it has settings for. */
function blueprintsIn(layer: LayerRecord): string[] {
  if ("scope" in layer) return Object.keys(layer.values);
  return isEmpty(layer.values) ? [] : [layer.blueprintKey];
}

/** The mentions that are new. One that only moves within a list isn't. */
export function newModels(before: ModelMention[], after: ModelMention[]): ModelMention[] {
  const inField = ({ model, path }: ModelMention): string =>
    JSON.stringify([path.replace(/\/\d+(?=\/|$)/g, ""), model]);
  const earlier = new Set(before.map(inField));
  return after.filter((mention) => !earlier.has(inField(mention)));
}
