import { affectsScope, type Resource, type Scope } from "../client/resource.ts";
import type { Problem } from "../editing/target.ts";
import { withValueAt, type Tree } from "../editing/tree.ts";
import { AgentLayerDocument, type LayerKind } from "./generated/agent-layer.ts";
import {
  inheritedCall,
  inheritedInstructions,
  inheritedLocks,
  type InheritedText,
  type InheritedValues,
  type Locks,
} from "./inheritance.ts";

/** What one layer inherits for one agent, and that agent's settings. */
export interface AgentLayer {
  blueprint: string;
  profile: string | null;
  /** The one that applies, which a profile may have pinned. */
  version?: string;
  schema: Tree | null;
  /** For a profile's layer. */
  prompt?: string | null;
  inherited: {
    model: string | null;
    call: InheritedValues;
    values: Tree;
    instructions: InheritedText[];
    locks: Locks;
  };
  /** Of the configuration as it is stored. */
  problems: Problem[];
}

interface LayerAgent {
  blueprint: string;
  /** Null stands for the default, whatever further layers choose. */
  profile: string | null;
  version?: string | null;
  /** False for a profile that the first save will create. */
  isStored?: boolean;
}

export function agentLayer(scope: Scope, layer: LayerKind, agent: LayerAgent): Resource<AgentLayer> {
  const withPrompt = layer.endsWith("PROFILE");
  return {
    // A list or a task keeps its form while it changes to another agent.
    key: ["agentLayer", scope, layer, withPrompt && agent.blueprint],
    page: agent,
    async load(send) {
      const variables = { ...scope, isStored: true, ...agent, layer, withPrompt };
      const first = await send(AgentLayerDocument, variables);
      const version = first.beneath?.agent?.blueprintVersion;
      const { blueprint, beneath, own } =
        version === first.blueprint?.version
          ? first
          : await send(AgentLayerDocument, { ...variables, version });
      // The form fills in the schema's defaults by itself, and names them as such.
      const defaults = (beneath?.origins ?? []).filter(({ candidates }) =>
        candidates.every(({ layer }) => layer.kind === "SCHEMA_DEFAULT"),
      );
      const { values } = defaults.reduce((tree, { path }) => withValueAt(tree, path, undefined), {
        values: beneath?.values ?? {},
      });
      return {
        blueprint: agent.blueprint,
        profile: agent.profile,
        version,
        schema: blueprint?.settingsSchema ?? null,
        prompt: blueprint?.prompt,
        inherited: {
          values,
          model: beneath?.model ?? null,
          call: inheritedCall(beneath),
          instructions: inheritedInstructions(beneath, layer),
          locks: inheritedLocks(beneath),
        },
        // A trial may serve another configuration than the stored one.
        problems: (own?.trial?.controlConfig ?? own)?.problems ?? [],
      };
    },
    affectedBy: (change) => affectsScope(change, scope),
  };
}
