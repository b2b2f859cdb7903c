import { childPointer, mapModels } from "@reins/settings";
import type { LayerRecord } from "../../core/records.ts";
import { isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf, IS_SET } from "../../log/filter.ts";
import { findBlueprint } from "../blueprints/find-blueprint.ts";
import { valuesOf } from "../settings/patch-values.ts";
import { mentionedModels, type ModelMention } from "./mentions.ts";

/** A layer's model and fallbacks, and its settings that hold a model in any version that its project may run. */
export async function modelsOfLayer(changes: ChangeSet, layer: LayerRecord | null): Promise<ModelMention[]> {
  if (!layer) return [];
  const inSettings = new Map<string, ModelMention>();
  for (const key of "scope" in layer ? Object.keys(layer.values) : [layer.blueprintKey]) {
    const values = valuesOf(layer, key);
    if (isEmpty(values)) continue;
    const root = "scope" in layer ? childPointer("/values", key) : "/values";
    for (const version of await versionsInUse(changes, layer.projectId, key)) {
      mapModels(
        (await findBlueprint(changes, key, version))?.settingsSchema ?? null,
        values,
        (model, path) => {
          if (model) inSettings.set(root + path, { model, path: root + path });
          return model;
        },
      );
    }
  }
  return [...mentionedModels(layer), ...inSettings.values()];
}

/** Those that `after` names and `before` doesn't. One that only moves within a list isn't new. */
export async function newModels(
  changes: ChangeSet,
  before: LayerRecord | null,
  after: LayerRecord,
): Promise<ModelMention[]> {
  const inField = ({ model, path }: ModelMention): string =>
    JSON.stringify([path.replace(/\/\d+(?=\/|$)/g, ""), model]);
  const named = await modelsOfLayer(changes, after);
  const earlier = new Set(named.length > 0 ? (await modelsOfLayer(changes, before)).map(inField) : []);
  return named.filter((mention) => !earlier.has(inField(mention)));
}

const pinsRead = new WeakMap<ChangeSet, Map<string, Promise<Set<string | null>>>>();

/** Null stands for the current version. Only rules ask, so the answer holds for the rest of the write. */
function versionsInUse(
  changes: ChangeSet,
  projectId: string | null,
  blueprintKey: string,
): Promise<Set<string | null>> {
  const read = pinsRead.get(changes) ?? new Map<string, Promise<Set<string | null>>>();
  const asked = JSON.stringify([projectId, blueprintKey]);
  const versions =
    read.get(asked) ??
    changes
      .findAll("PROFILE", { blueprintKey, projectId: anyOf([null, projectId]), blueprintVersion: IS_SET })
      .then((pinning) => new Set([null, ...pinning.map((it) => it.blueprintVersion)]));
  pinsRead.set(changes, read.set(asked, versions));
  return versions;
}
