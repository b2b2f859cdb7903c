import { randomBytes } from "node:crypto";
import type { TrialArm } from "@reins/prompt/arm";
import type { Scope } from "../../configs/layers.ts";
import type { ServedLayers } from "../../configs/served.ts";
import type { Viewer } from "../../core/access.ts";
import type { EffectiveConfig } from "../../core/cascade/types.ts";
import { readVariables } from "../../core/cascade/variables.ts";
import { displayText } from "../../core/display.ts";
import { checkExactNumbers, checkJson, checkKey, checkScope, shortText } from "../../core/input.ts";
import type { Draft } from "../../core/records.ts";
import { NO_RESULTS, writtenBy } from "./record.ts";

/** What startRun and recordRuns both take. */
export interface RunInput extends Omit<Scope, "projectId" | "snippets"> {
  profile?: string | null;
  variables?: Record<string, unknown> | null;
  storeVariables?: boolean | null;
  subject?: string | null;
  traceId?: string | null;
  title?: string | null;
  metadata?: Record<string, unknown> | null;
  idempotencyKey?: string | null;
}

type NewRun = Omit<
  Draft<"RUN">,
  | "status"
  | "snapshot"
  | "inputHash"
  | "startedBy"
  | "startRevision"
  | "startPosition"
  | "startedAt"
  | "endRevision"
  | "finishedAt"
>;

export function checkRunInput(input: RunInput): void {
  checkScope(input);
  for (const name of ["task", "subject", "traceId", "idempotencyKey"] as const)
    if (input[name] != null) checkKey(input[name], `/${name}`);
  shortText(input.title, "/title");
  checkJson(input.metadata, "/metadata");
  checkExactNumbers(input.metadata, "/metadata");
  readVariables(input.variables ?? {});
}

/** Null where they mustn't be stored. */
export function variablesToStore({ variables, storeVariables }: RunInput): Record<string, unknown> | null {
  return storeVariables === false ? null : (variables ?? null);
}

/** What a run's request was given. */
export interface Given {
  layers: ServedLayers;
  /** Null where the run counts in no arm of a trial. */
  arm: TrialArm | null;
  /** Its configuration without variables. */
  template: EffectiveConfig;
}

/** The fields that follow from the request. */
export function newRun(
  viewer: Viewer,
  input: RunInput,
  { layers, arm, template }: Given,
  configHash: string,
): NewRun {
  const { agent } = template;
  const proposal = layers.trial?.proposal ?? null;
  const title = input.title?.trim() || (layers.task?.title ?? null);
  return {
    id: randomBytes(12).toString("base64url"),
    projectId: layers.projectId,
    projectKey: layers.projectKey,
    listKey: layers.list?.key ?? null,
    taskKey: input.task ?? null,
    blueprintKey: agent?.blueprintKey ?? null,
    blueprintVersion: agent?.blueprintVersion ?? null,
    profileKey: agent?.profileKey ?? null,
    model: template.model,
    title: agent && title !== null ? `${displayText(agent.presentation, "name", null)}: ${title}` : title,
    configHash,
    configRevision: layers.revision,
    subject: input.subject ?? null,
    traceId: input.traceId ?? null,
    proposal,
    arm,
    ...writtenBy(viewer, { proposal, byLimitedToken: null }, "RUN"),
    metadata: input.metadata ?? null,
    idempotencyKey: input.idempotencyKey ?? null,
    ...NO_RESULTS,
  };
}
