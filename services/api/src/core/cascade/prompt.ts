import type { Problem } from "@reins/agent-defs/internal";
import { joinByLayer } from "@reins/prompt/fill";
import { quote, warning } from "../errors.ts";
import { instructionChain } from "./candidates.ts";
import { Snippets } from "./snippets.ts";
import { blueprintLayer, type Stack } from "./stack.ts";
import type { Candidate, ConfigMessage, EffectiveConfig, Layers, PromptPart } from "./types.ts";

/** All that a configuration sends to a model as text. */
export interface Texts {
  parts: PromptPart[];
  messages: ConfigMessage[];
}

export type PromptFields = Pick<
  EffectiveConfig,
  "basePrompt" | "instructions" | "systemPrompt" | "promptParts" | "messages"
>;

export function promptFields({ parts, messages }: Texts): PromptFields {
  const { basePrompt, instructions, systemPrompt } = joinByLayer(parts);
  return { basePrompt, instructions, systemPrompt, promptParts: parts, messages };
}

/** The profiles' instructions, and then the overrides'. */
export function instructionCandidates({ profiles, overrides }: Stack): Candidate<string>[] {
  return [...instructionChain(profiles), ...instructionChain(overrides)];
}

/** The texts as their layers store them. */
export function storedTexts(stack: Stack): Texts {
  const blueprint = blueprintLayer(stack);
  const appended = instructionCandidates(stack).filter(({ used }) => used);
  return {
    parts: [
      ...(blueprint?.prompt ? [{ text: blueprint.prompt, layer: blueprint.layer }] : []),
      ...appended.map(({ value, layer }) => ({ text: value, layer })),
    ],
    messages: blueprint?.messages?.map((message) => ({ ...message, layer: blueprint.layer })) ?? [],
  };
}

function strings({ parts, messages }: Texts): string[] {
  return [...parts.map(({ text }) => text), ...messages.map(({ content }) => content)];
}

/** The keys of the snippets that a configuration depends on, as far as the layers hold the texts that name them. */
export function snippetKeysOf(layers: Layers, stack: Stack): Set<string> {
  return new Snippets((key) => layers.snippet(key)).keysIn(strings(storedTexts(stack)));
}

/** Texts that can't be expanded stay as they are, with an error, so that editors can still show and mend them. */
export function expandSnippets(layers: Layers, texts: Texts): Texts & { problems: Problem[] } {
  const all = strings(texts);
  if (!all.some((text) => text.includes("{{"))) return { ...texts, problems: [] };
  const snippets = new Snippets((key) => layers.snippet(key));
  const fault = snippets.faultIn(all);
  if (fault) {
    const problem = warning("PROMPT_TOO_LARGE", fault.message, "/systemPrompt");
    return { ...texts, problems: [{ ...problem, severity: "ERROR" }] };
  }
  const unknown = new Set<string>();
  const parts = texts.parts.map(({ text, layer }) => ({ ...snippets.expand(text, unknown), layer }));
  const messages = texts.messages.map(({ role, content, layer }) => {
    const { text, ...spans } = snippets.expand(content, unknown);
    return { role, content: text, layer, ...spans };
  });
  return {
    // Instructions that were nothing but an empty snippet would leave a stray blank line.
    parts: parts.filter(({ text }) => text !== ""),
    messages,
    problems: [...unknown].map((key) => unknownSnippet(key, "/systemPrompt")),
  };
}

export function unknownSnippet(key: string, path: string): Problem {
  const message = `There is no snippet ${quote(key)}, so {{> ${key}}} stays as written. Check the key, or create the snippet.`;
  return warning("UNKNOWN_SNIPPET", message, path);
}
