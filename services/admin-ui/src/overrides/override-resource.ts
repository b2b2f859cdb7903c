import { affectsScope, type Resource, type Scope } from "../client/resource.ts";
import { layerFieldsOf, waitsForInstructions, type LayerFields } from "../editing/layer-fields.ts";
import { parametersPatch } from "../editing/parameters.ts";
import type { Stored, Target, Write } from "../editing/target.ts";
import { childOf, own, same, type Tree } from "../editing/tree.ts";
import type { AgentChoice } from "../fields/agent-menu.ts";
import {
  inheritedCall,
  inheritedInstructions,
  inheritedLocks,
  type InheritedText,
  type InheritedValues,
  type Locks,
} from "../fields/inheritance.ts";
import { locksToSend } from "../locks/lockable.ts";
import { valuesPatch } from "../elements/schema-form/values-patch.ts";
import { InheritanceDocument, type LayerKind, type OverrideFieldsFragment } from "./generated/overrides.ts";
import { overrideApi, type OverrideInput } from "./override-api.ts";

export interface OverrideFields extends LayerFields {
  agent: AgentChoice | null;
  /** Only the global override and a project's have one. */
  allowedModels: string[] | null;
  /** By blueprint. */
  values: Tree;
}

export interface ScopeOverride {
  scope: Scope;
  layer: LayerKind;
  /** For a task. */
  running: boolean;
  target: Target<OverrideFields>;
  inherited: {
    agent: AgentChoice | null;
    model: string | null;
    call: InheritedValues;
    instructions: InheritedText[];
    locks: Locks;
  };
}

/** What a scope sets, and what it would inherit. */
export function overrideOf(scope: Scope): Resource<ScopeOverride> {
  const api = overrideApi(scope);
  const save: Target<OverrideFields>["save"] = async (send, write) => {
    const { result } = await api.write(send, toInput(write));
    return { ...result, stored: toStored(result.override) };
  };

  return {
    key: ["override", scope],
    async load(send) {
      const reading = api.read(send);
      // Both fail for an unknown scope, and the first says more exactly what is unknown.
      const inheriting = send(InheritanceDocument, { ...scope, layer: api.layer }).finally(() => reading);
      const [found, { beneath }] = await Promise.all([reading, inheriting]);
      const running = found.running ?? false;
      return {
        scope,
        layer: api.layer,
        running,
        target: {
          subject: { kind: "override", ...scope },
          stored: toStored(found.override),
          save,
          mustWait: waitsForInstructions,
          clearedRefusal: running ? undefined : "TASK_RUNNING",
        },
        inherited: {
          agent: toChoice(beneath?.agent),
          model: beneath?.model ?? null,
          call: inheritedCall(beneath),
          instructions: inheritedInstructions(beneath, api.layer),
          locks: inheritedLocks(beneath),
        },
      };
    },
    affectedBy: (change) =>
      change.kind === "RUN"
        ? change.projectKey === scope.project && change.taskKey === scope.task
        : affectsScope(change, scope),
    alsoFollows: scope.task ? ["RUN"] : undefined,
  };
}

function toInput({ patch, before, schemas, ...guards }: Write<OverrideFields>): OverrideInput {
  const { values } = patch;
  const parameters = patch.parameters && parametersPatch(before.parameters, patch.parameters);
  const input = { ...patch, ...guards, parameters, locks: locksToSend(before, patch), values: undefined };
  if (!values) return input;
  const patches = Object.keys({ ...before.values, ...values }).flatMap((blueprint) => {
    const [old = {}, now = {}] = [own(before.values, blueprint), own(values, blueprint)] as (
      | Tree
      | undefined
    )[];
    return same(old, now)
      ? []
      : { blueprint, ...valuesPatch(old, now, schemas.get(childOf("/values", blueprint))) };
  });
  // Null also clears the values of a blueprint that is gone, which a patch can't name.
  return { ...input, values: Object.keys(values).length > 0 ? patches : null };
}

function toStored(override: OverrideFieldsFragment | null): Stored<OverrideFields> {
  const { agent, allowedModels = null, values = {}, revision = 0 } = override ?? {};
  return {
    fields: { ...layerFieldsOf(override), agent: toChoice(agent), allowedModels, values },
    revision,
  };
}

function toChoice(agent: OverrideFieldsFragment["agent"] | undefined): AgentChoice | null {
  return agent ? { blueprint: agent.blueprintKey, profile: agent.profileKey } : null;
}
