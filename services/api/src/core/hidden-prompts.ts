import type { Problem } from "@reins/agent-defs/internal";
import type { Viewer } from "./access.ts";
import type { ConfigMessage, EffectiveConfig, Layer, PromptPart } from "./cascade/types.ts";

// What a token with `hidePrompts` reads as null: blueprints' prompts, messages and front matter, the instructions
// of the global override and of global profiles, and the global texts of snippets.

export type VisibleConfig = Omit<EffectiveConfig, "promptParts" | "messages"> & {
  promptParts: (Omit<PromptPart, "text"> & { text: string | null })[];
  messages: (Omit<ConfigMessage, "content"> & { content: string | null })[];
};

export function isHidden({ kind }: Pick<Layer, "kind">): boolean {
  return kind === "BLUEPRINT" || kind === "GLOBAL" || kind === "GLOBAL_PROFILE";
}

function holdsHiddenText({ layer, snippets = [] }: PromptPart): boolean {
  return isHidden(layer) || snippets.some(({ isProjectText }) => !isProjectText);
}

/** A text with a hidden part is null as a whole, so that nobody takes the rest of it for the prompt. */
export function visibleConfig(viewer: Viewer, config: EffectiveConfig): VisibleConfig {
  if (!viewer.hidePrompts) return config;
  const hidden = config.promptParts.filter(holdsHiddenText);
  return {
    ...config,
    basePrompt: null,
    instructions: hidden.some(({ layer }) => layer.kind !== "BLUEPRINT") ? null : config.instructions,
    systemPrompt: hidden.length > 0 ? null : config.systemPrompt,
    promptParts: config.promptParts.map((part) => (hidden.includes(part) ? { ...part, text: null } : part)),
    messages: config.messages.map((message) => ({ ...message, content: null })),
    origins: config.origins.map((origin) =>
      origin.path === "/instructions"
        ? {
            ...origin,
            candidates: origin.candidates.map((it) => (isHidden(it.layer) ? { ...it, value: null } : it)),
          }
        : origin,
    ),
  };
}

/** Of an override or a profile. */
export function visibleInstructions(
  viewer: Viewer,
  { projectId, instructions }: { projectId: string | null; instructions: string | null },
): string | null {
  return viewer.hidePrompts && projectId === null ? null : instructions;
}

export function visibleSnippetText(
  viewer: Viewer,
  { projectId, text }: { projectId: string | null; text: string },
): string | null {
  return visibleInstructions(viewer, { projectId, instructions: text });
}

/** A message about an agent file may quote the file. */
export function visibleFileProblems(viewer: Viewer, problems: Problem[]): Problem[] {
  if (!viewer.hidePrompts) return problems;
  return problems.map((problem) => ({ ...problem, message: "The details are hidden from this token." }));
}

/** The note of a global commit is the host's staff talking, which a customer's token needs leave to read. */
export function hidesGlobalNotes({ hidePrompts, projects }: Viewer): boolean {
  return hidePrompts && projects !== null;
}
