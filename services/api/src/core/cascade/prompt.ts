import type { EffectiveConfig, PromptPart } from "./types.ts";

export type PromptFields = Pick<
  EffectiveConfig,
  "basePrompt" | "instructions" | "systemPrompt" | "promptParts"
>;

export function promptFields(promptParts: PromptPart[]): PromptFields {
  return {
    basePrompt: joined(promptParts.filter(({ layer }) => layer.kind === "BLUEPRINT")),
    instructions: joined(promptParts.filter(({ layer }) => layer.kind !== "BLUEPRINT")),
    systemPrompt: joined(promptParts),
    promptParts,
  };
}

export function joined(parts: PromptPart[]): string | null {
  return parts.length > 0 ? parts.map((part) => part.text).join("\n\n") : null;
}
