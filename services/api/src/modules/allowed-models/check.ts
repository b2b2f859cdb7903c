import { isDeepStrictEqual } from "node:util";
import type { Problem } from "@reins/agent-defs/internal";
import { forbidden, type Viewer } from "../../core/access.ts";
import { notAllowed } from "../../core/allowed-models.ts";
import { ReinsError } from "../../core/errors.ts";
import { flatParameters } from "../../core/parameters.ts";
import { isWithin } from "../../core/pointers.ts";
import type { LayerRecord, OverrideRecord } from "../../core/records.ts";
import type { ChangeSet } from "../../log/change-set.ts";
import { ofKind } from "../../log/kind.ts";
import { newModels } from "../models/layer-models.ts";
import { warnAboutNewLists } from "./new-lists.ts";
import { allowedModelsIn } from "./service.ts";

const PROVIDER_OPTIONS = "/parameters/providerOptions";

export function requireMaySetAllowedModels(
  { role }: Viewer,
  { before, after }: Record<"before" | "after", OverrideRecord | null>,
): void {
  if (role !== "ADMIN" && !isDeepStrictEqual(before?.allowedModels ?? null, after?.allowedModels ?? null))
    throw forbidden("Only an ADMIN can change or remove allowedModels.", "/allowedModels");
}

/** The rule of overrides and profiles, so that a direct write, a revert and an apply obey the same lists. */
export async function checkAllowedModels(changes: ChangeSet): Promise<void> {
  const isAdmin = changes.viewer.role === "ADMIN";
  await changes.findings.checkEach(
    ofKind(changes.requested, "OVERRIDE", "PROFILE"),
    async (layer, before) => {
      const allowed = layer.projectId === null ? null : await allowedModelsIn(changes, layer.projectId);
      if (!allowed) return [];
      const outside = (await newModels(changes, before, layer)).filter(
        ({ model }) => !allowed.includes(model),
      );
      const problems = outside.map(({ model, path }) =>
        new ReinsError("MODEL_NOT_ALLOWED", notAllowed(model, allowed), path).toProblem(),
      );
      return isAdmin
        ? problems.map(savedAllTheSame)
        : [...problems, ...providerOptionsRefusal(before, layer)];
    },
  );
  await warnAboutNewLists(changes);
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
