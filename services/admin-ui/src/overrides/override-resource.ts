import { reaches, type Resource, type Scope } from "../client/resource.ts";
import type { Stored, Target } from "../editing/target.ts";
import type { AgentChoice } from "../fields/agent-menu.ts";
import { inheritedModel, instructionsFrom } from "../fields/inheritance.ts";
import { waitsForInstructions, type InstructionFields } from "../fields/instructions-field.ts";
import { InheritanceDocument, type OverrideFieldsFragment } from "./generated/overrides.ts";
import { overrideApi } from "./override-api.ts";

export interface OverrideFields extends InstructionFields {
  agent: AgentChoice | null;
  model: string | null;
}

export interface ScopeOverride {
  target: Target<OverrideFields>;
  inherited: { agent: AgentChoice | null; model: string | null; instructions: string };
}

/** What a scope sets, and what it would inherit. */
export function overrideOf(scope: Scope): Resource<ScopeOverride> {
  const api = overrideApi(scope);
  const save: Target<OverrideFields>["save"] = async (send, patch, expectedRevision) => {
    const { result } = await api.write(send, { ...patch, expectedRevision });
    return { ...result, stored: toStored(result.override) };
  };

  return {
    key: ["override", scope],
    async load(send) {
      const reading = api.read(send);
      // Both fail for an unknown scope, and the first says more exactly what is unknown.
      const inheriting = send(InheritanceDocument, { ...scope, layer: api.layer }).finally(() => reading);
      const [override, { beneath, own }] = await Promise.all([reading, inheriting]);
      return {
        target: {
          subject: { kind: "override", ...scope },
          stored: toStored(override),
          save,
          mustWait: waitsForInstructions,
        },
        inherited: {
          agent: toChoice(beneath?.agent),
          model: inheritedModel(own, api.layer),
          instructions: instructionsFrom(beneath, ["GLOBAL", "PROJECT", "LIST"]),
        },
      };
    },
    affectedBy: (change) => reaches(change, scope),
  };
}

function toStored(override: OverrideFieldsFragment | null): Stored<OverrideFields> {
  const { agent, model = null, instructions = null, keepInherited = false, revision = 0 } = override ?? {};
  return { fields: { agent: toChoice(agent), model, instructions, keepInherited }, revision };
}

function toChoice(agent: OverrideFieldsFragment["agent"] | undefined): AgentChoice | null {
  return agent ? { blueprint: agent.blueprintKey, profile: agent.profileKey } : null;
}
