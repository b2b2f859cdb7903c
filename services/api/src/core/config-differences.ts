import type { Viewer } from "./access.ts";
import type { EffectiveConfig } from "./cascade/types.ts";
import { differences, type Difference } from "./differences.ts";
import { visibleConfig } from "./hidden-prompts.ts";

/**
 * In what an agent would run differently, which is what `hash` covers. Null stands for no configuration.
 * A text that is hidden from the viewer is still named when it changes, and reads as null.
 */
export function configDifferences(
  viewer: Viewer,
  before: EffectiveConfig | null,
  after: EffectiveConfig | null,
): Difference[] {
  const [was, is] = [before, after].map((config) => config && visibleConfig(viewer, config));
  return differences(behaviourOf(before), behaviourOf(after)).map((difference) => {
    const { path } = difference;
    const text = path === "/basePrompt" ? "basePrompt" : path === "/instructions" ? "instructions" : null;
    return text ? { path, before: was?.[text] ?? null, after: is?.[text] ?? null } : difference;
  });
}

function behaviourOf(config: EffectiveConfig | null): Record<string, unknown> {
  if (!config) return {};
  const {
    agent,
    enabled,
    model,
    basePrompt,
    instructions,
    tools,
    disallowedTools,
    values,
    workingDir,
    commitType,
  } = config;
  const fields = {
    ...{ enabled, model, basePrompt, instructions, values, workingDir, commitType },
    agent: agent?.blueprintKey ?? null,
    permissionMode: config.permissionMode,
    needsHooks: config.needsHooks || null,
    tools: tools?.toSorted() ?? null,
    disallowedTools: disallowedTools.length > 0 ? disallowedTools.toSorted() : null,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
