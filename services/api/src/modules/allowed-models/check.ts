import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { layersOnSide } from "../../configs/around-changes.ts";
import { forbidden } from "../../core/access.ts";
import { allowedBy, notAllowed } from "../../core/allowed-models.ts";
import { ReinsError } from "../../core/errors.ts";
import { flatParameters } from "../../core/parameters.ts";
import { isWithin } from "../../core/pointers.ts";
import type { LayerRecord, OverrideRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { anyOf, hasAnyKey } from "../../log/filter.ts";
import { ofKind, recordOf, type Change } from "../../log/kind.ts";
import { newModels, readModelsOf } from "../models/layer-models.ts";
import { warnAboutNewLists } from "./new-lists.ts";

const PROVIDER_OPTIONS = "/parameters/providerOptions";

/** The rule of overrides and profiles, so that a direct write, a revert and an apply obey the same lists. */
export async function checkAllowedModels(changes: ChangeSet): Promise<void> {
  checkListsAreKept(changes);
  const inProjects = ofKind(changes.requested, "OVERRIDE", "PROFILE").filter(
    ({ before, after }) =>
      after?.projectId && !isDeepStrictEqual(limitedFields(before), limitedFields(after)),
  );
  const scopes = inProjects.map((change) => ({ projectId: recordOf<LayerRecord>(change).projectId }));
  const layersOf = await layersOnSide(changes, changes.all, "after", scopes);
  const allowedIn = ({ projectId }: LayerRecord): string[] | null => {
    const layers = layersOf({ projectId });
    return layers && allowedBy(layers);
  };

  const limited = inProjects.filter((change) => allowedIn(recordOf<LayerRecord>(change)));
  const beneathPins = await overridesUnderNewPins(changes, limited);
  const sides = [...limited, ...beneathPins.map((override) => ({ before: override, after: override }))];
  const modelsBefore = await readModelsOf(changes, "before", sides);
  const modelsAfter = await readModelsOf(changes, "after", sides);

  await changes.findings.checkEach(limited, (layer, before) => {
    const allowed = allowedIn(layer) ?? [];
    const byPin = isNewPin(before, layer) ? beneathPins.filter((it) => it.projectId === layer.projectId) : [];
    const named = [
      ...newModels(modelsBefore(before), modelsAfter(layer)),
      ...byPin
        .flatMap((it) => newModels(modelsBefore(it), modelsAfter(it)))
        .map(({ model }) => ({ model, path: "/blueprintVersion" })),
    ];
    const problems = named
      .filter(({ model }) => !allowed.includes(model))
      .map(({ model, path }) =>
        new ReinsError("MODEL_NOT_ALLOWED", notAllowed(model, allowed), path).toProblem(),
      );
    if (changes.viewer.role === "ADMIN") return problems.map(savedAllTheSame);
    return [...problems, ...providerOptionsRefusal(before, layer)];
  });
  if (changes.viewer.role === "ADMIN") await warnAboutNewLists(changes);
}

function checkListsAreKept(changes: ChangeSet): void {
  if (changes.viewer.role === "ADMIN") return;
  for (const change of ofKind(changes.requested, "OVERRIDE")) {
    if (!isDeepStrictEqual(change.before?.allowedModels ?? null, change.after?.allowedModels ?? null))
      changes.findings.add(
        change,
        forbidden("Only an ADMIN can change or remove allowedModels.", "/allowedModels"),
      );
  }
}

const pinOf = (layer: LayerRecord | null): string | null =>
  layer && "key" in layer ? layer.blueprintVersion : null;

function isNewPin(before: LayerRecord | null, after: LayerRecord | null): boolean {
  return pinOf(after) !== null && pinOf(after) !== pinOf(before);
}

/** In the pinned version, a setting that these hold as plain text may be a model. */
async function overridesUnderNewPins(changes: ChangeSet, written: Change[]): Promise<OverrideRecord[]> {
  const pinning = ofKind(written, "PROFILE")
    .filter(({ before, after }) => isNewPin(before, after))
    .map(recordOf);
  if (pinning.length === 0) return [];
  return changes.findAll("OVERRIDE", {
    projectId: anyOf(pinning.map((it) => it.projectId)),
    values: hasAnyKey(pinning.map((it) => it.blueprintKey)),
  });
}

function limitedFields(layer: LayerRecord | null): unknown[] {
  const { model = null, fallbackModels = null, values = {}, parameters = {} } = layer ?? {};
  return [model, fallbackModels, values, parameters.providerOptions, pinOf(layer)];
}

function savedAllTheSame(problem: Problem): Problem {
  return {
    ...problem,
    severity: "WARNING",
    message: `${problem.message} An ADMIN's choice is saved anyway.`,
  };
}

/** A provider's options can name another model, or a dearer tier of the same. */
function providerOptionsRefusal(before: LayerRecord | null, after: LayerRecord): Problem[] {
  const stored = flatParameters(before?.parameters ?? {});
  const isSet = [...flatParameters(after.parameters)].some(
    ([path, value]) => isWithin(path, PROVIDER_OPTIONS) && !isDeepStrictEqual(stored.get(path), value),
  );
  const message =
    "This project's models are limited, so only an ADMIN can set providerOptions. Leave them out.";
  return isSet ? [forbidden(message, PROVIDER_OPTIONS).toProblem()] : [];
}
