import type { Viewer } from "./access.ts";
import type { EffectiveConfig } from "./cascade/types.ts";
import { differences, type Difference } from "./differences.ts";
import { visibleConfig, type VisibleConfig } from "./hidden-prompts.ts";

const TEXTS = ["basePrompt", "instructions", "messages"];

/**
 * In what an agent would run differently, which is what `hash` covers. Null stands for no configuration.
 * A text that is hidden from the viewer is still named when it changes, and reads as null.
 */
export function configDifferences(
  viewer: Viewer,
  before: EffectiveConfig | null,
  after: EffectiveConfig | null,
): Difference[] {
  const [was, is] = [before, after].map((config) => behaviourOf(config && visibleConfig(viewer, config)));
  return differences(behaviourOf(before), behaviourOf(after)).map((difference) => {
    const { path } = difference;
    const text = TEXTS.find((name) => path === `/${name}`);
    return text ? { path, before: was?.[text] ?? null, after: is?.[text] ?? null } : difference;
  });
}

function behaviourOf(config: VisibleConfig | null): Record<string, unknown> {
  if (!config) return {};
  const { enabled, model, parameters, outputSchema, basePrompt, instructions, values } = config;
  const { workingDir, commitType, permissionMode } = config;
  const unlessEmpty = <Item>(items: Item[]): Item[] | null => (items.length > 0 ? items : null);
  const fields = {
    ...{ enabled, model, parameters, outputSchema, basePrompt, instructions, values },
    ...{ workingDir, commitType, permissionMode },
    agent: config.agent?.blueprintKey ?? null,
    fallbackModels: unlessEmpty(config.fallbackModels),
    messages: unlessEmpty(config.messages.map(({ role, content }) => ({ role, content }))),
    needsHooks: config.needsHooks || null,
    tools: config.tools?.toSorted() ?? null,
    disallowedTools: unlessEmpty(config.disallowedTools.toSorted()),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
