import type { Problem } from "@reins/agent-defs/internal";
import { layersWith } from "../../configs/around-changes.ts";
import type { Side } from "../../configs/overlay.ts";
import { replacementChain } from "../../core/cascade/replacements.ts";
import type { Layers } from "../../core/cascade/types.ts";
import { quote, warning } from "../../core/errors.ts";
import { isEmpty } from "../../core/values.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { newModels, readModelsOf, type ModelsOf } from "./layer-models.ts";
import { mentionedModels, type ModelMention } from "./mentions.ts";

type Replacements = Layers["replacements"];

async function replacementsOf(changes: ChangeSet): Promise<Replacements> {
  return (await layersWith(changes, [{}]))({}).replacements;
}

/** Only warnings: a worker may know a model that the menu doesn't, and a retired one may come back. */
export async function modelWarnings(changes: ChangeSet, named: ModelMention[]): Promise<Problem[]> {
  if (named.length === 0) return [];
  const replacements = await replacementsOf(changes);
  return named.flatMap(({ model, path }) => warningsFor(changes, replacements, model, path));
}

function warningsFor(
  { context }: ChangeSet,
  replacements: Replacements,
  model: string,
  path: string,
): Problem[] {
  const retired = retirement(replacements, model, path);
  if (retired.length > 0 || (context.models.known()?.includes(model) ?? true)) return retired;
  const message = `Model ${quote(model)} isn't one of those on offer. Check its spelling, or have an operator add it to REINS_MODELS or LiteLLM.`;
  return [warning("UNKNOWN_MODEL", message, path)];
}

function retirement(replacements: Replacements, model: string, path: string): Problem[] {
  const successor = replacementChain(replacements, model).at(-1)?.to;
  if (successor === undefined) return [];
  return [
    warning(
      "RETIRED_MODEL",
      `Model ${quote(model)} is retired, so agents will run on ${quote(successor)}.`,
      path,
    ),
  ];
}

/** The rule of overrides and profiles that warns of a model which they newly name. */
export async function warnAboutModels(changes: ChangeSet): Promise<void> {
  const written = ofKind(changes.requested, "PROFILE", "OVERRIDE").filter(
    ({ after }) => after && (mentionedModels(after).length > 0 || !isEmpty(after.values)),
  );
  if (written.length === 0) return;
  const replacements = await replacementsOf(changes);
  // A setting's model is only ever warned of for being retired.
  const read = async (side: Side): Promise<ModelsOf> =>
    replacements.size > 0
      ? readModelsOf(changes, side, written)
      : (layer) => (layer ? mentionedModels(layer) : []);
  const [modelsBefore, modelsAfter] = [await read("before"), await read("after")];
  await changes.findings.checkEach(written, (layer, before) =>
    newModels(modelsBefore(before), modelsAfter(layer)).flatMap(({ model, path }) =>
      path.startsWith("/values")
        ? retirement(replacements, model, path)
        : warningsFor(changes, replacements, model, path),
    ),
  );
}
