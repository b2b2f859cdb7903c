import { joinPrompt } from "@reins/prompt/fill";
import type { EffectiveConfig, PromptPart } from "./types.ts";

export type PromptFields = Pick<
  EffectiveConfig,
  "basePrompt" | "instructions" | "systemPrompt" | "promptParts"
>;

export function promptFields(promptParts: PromptPart[]): PromptFields {
  return {
    basePrompt: joinPrompt(promptParts.filter(({ layer }) => layer.kind === "BLUEPRINT")),
    instructions: joinPrompt(promptParts.filter(({ layer }) => layer.kind !== "BLUEPRINT")),
    systemPrompt: joinPrompt(promptParts),
    promptParts,
  };
}
