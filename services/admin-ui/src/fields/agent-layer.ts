import { affectsScope, type Resource, type Scope } from "../client/resource.ts";
import type { Problem } from "../editing/target.ts";
import { withValueAt, type Tree } from "../editing/tree.ts";
import { AgentLayerDocument, type LayerKind } from "./generated/agent-layer.ts";
import {
  inheritedInstructions,
  inheritedLocks,
  inheritedModel,
  type InheritedText,
  type Locks,
} from "./inheritance.ts";

/** What one layer inherits for one agent, and that agent's settings. */
export interface AgentLayer {
  blueprint: string;
  /** The one that applies, which a profile may have pinned. */
  version?: string;
  schema: Tree | null;
  /** For a profile's layer. */
  prompt?: string | null;
  inherited: { model: string | null; values: Tree; instructions: InheritedText[]; locks: Locks };
  /** Of the configuration as it is stored. */
  problems: Problem[];
}

export function agentLayer(
  scope: Scope,
  layer: LayerKind,
  agent: { blueprint: string; profile?: string | null; version?: string | null },
): Resource<AgentLayer> {
  const withPrompt = layer.endsWith("PROFILE");
  return {
    // A list or a task keeps its form while it changes to another agent.
    key: ["agentLayer", scope, layer, withPrompt && agent.blueprint],
    page: agent,
    async load(send) {
      const variables = { ...scope, ...agent, layer, withPrompt };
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
        version,
        schema: blueprint?.settingsSchema ?? null,
        prompt: blueprint?.prompt,
        inherited: {
          values,
          model: inheritedModel(beneath, layer),
          instructions: inheritedInstructions(beneath, layer),
          locks: inheritedLocks(beneath, layer),
        },
        problems: own?.problems ?? [],
      };
    },
    affectedBy: (change) => affectsScope(change, scope),
  };
}
