import {
  filledOffsets,
  fillRequest,
  isVariableValue,
  PromptTooLargeError,
  type Variables,
} from "@reins/prompt/fill";
import { childPointer } from "@reins/settings";
import { ReinsError } from "../errors.ts";
import { badInput, checkExactNumbers } from "../input.ts";
import { isEmpty } from "../values.ts";
import type { Texts } from "./prompt.ts";
import type { PromptPart } from "./types.ts";

export function readVariables(variables: Record<string, unknown>): Variables {
  const wrong = Object.keys(variables).find((name) => !isVariableValue(variables[name]));
  if (wrong !== undefined)
    throw badInput(childPointer("/variables", wrong), "must be a string, a number or a boolean.");
  checkExactNumbers(variables, "/variables");
  return variables as Variables;
}

/** Fills the texts, and reports those that grow too large as the caller's mistake. */
export function fillVariables(texts: Texts, variables: Variables): Texts {
  if (isEmpty(variables)) return texts;
  try {
    const { parts, messages } = fillRequest(texts, variables);
    return {
      parts: texts.parts.map((part, index) => ({
        ...part,
        ...movedSpans(part.text, part, variables),
        text: parts[index]?.text ?? "",
      })),
      messages: texts.messages.map((message, index) => ({
        ...message,
        ...movedSpans(message.content, message, variables),
        ...messages[index],
      })),
    };
  } catch (error) {
    if (!(error instanceof PromptTooLargeError)) throw error;
    throw new ReinsError("LIMIT_EXCEEDED", error.message, "/variables");
  }
}

type Spans = Pick<PromptPart, "snippets">;

/** Where the snippets' words lie once the text is filled. */
function movedSpans(text: string, { snippets }: Spans, variables: Variables): Spans {
  if (!snippets) return {};
  const offsets = filledOffsets(
    text,
    variables,
    snippets.flatMap(({ start, end }) => [start, end]),
  );
  return {
    snippets: snippets.map((span, index) => {
      const [start = 0, end = 0] = offsets.slice(2 * index, 2 * index + 2);
      return { ...span, start, end };
    }),
  };
}
