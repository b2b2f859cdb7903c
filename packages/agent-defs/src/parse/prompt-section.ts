import { Refusal } from "../problems.ts";
import { blocksOf, isUnclosedFence, lettersOf, type Block } from "./blocks.ts";
import { isSlipOf } from "./field-names.ts";
import type { Passage } from "./split-document.ts";

const REMEDY = 'Put the prompt in a fenced block under "## System Prompt".';

export interface PromptSection {
  text: string;
  fenced: boolean;
  headingLine: number;
}

/**
 * The first fenced block under `## System Prompt`, or else all of that section's text. Null without that heading.
 * In Reins's own form the rest of the file is notes, so there a heading that seems mistyped or lost is refused.
 */
export function findPromptSection(body: Passage, isOwnForm: boolean): PromptSection | null {
  const lines = body.text.split("\n");
  const blocks = blocksOf(body.text);
  const heading = blocks.find(({ token, text }) => token.tag === "h2" && /^system\s+prompt$/i.test(text));
  if (!heading) {
    if (isOwnForm) refuseLostHeading(blocks, body.line);
    return null;
  }

  const next = blocks.find(({ token, start }) => start > heading.start && ["h1", "h2"].includes(token.tag));
  const fences = blocks.filter(
    ({ token, start }) =>
      token.type === "fence" && start > heading.start && start < (next?.start ?? Infinity),
  );
  const unclosed = fences.find((fence) => isUnclosedFence(fence, lines));
  if (unclosed) {
    const message =
      "This fence is never closed, so the end of the prompt is unclear. Close it. If the prompt holds a fence, put the prompt in a longer one.";
    throw new Refusal("BAD_PROMPT", message, body.line + unclosed.start);
  }
  return {
    text: fences[0]?.text ?? lines.slice(heading.end, next?.start).join("\n"),
    fenced: fences.length > 0,
    headingLine: body.line + heading.start,
  };
}

function refuseLostHeading(blocks: Block[], firstLine: number): void {
  const isHeading = ({ token }: Block): boolean => token.type === "heading_open";
  const mistyped = blocks.find(
    (block) =>
      block.token.type !== "fence" &&
      (isSlipOf(lettersOf(block), "systemprompt") ||
        (isHeading(block) && /^(system|prompt)$/.test(lettersOf(block)))),
  );
  if (mistyped) {
    const message = `${JSON.stringify(mistyped.text)} isn't quite the heading of the prompt, so the notes would be sent too. ${REMEDY}`;
    throw new Refusal("BAD_PROMPT", message, firstLine + mistyped.start);
  }

  const first = blocks.find((block) => !isHeading(block));
  const sign =
    first?.token.type === "fence"
      ? first
      : blocks.find((it) => isHeading(it) && /^(usage|notes)$/.test(lettersOf(it)));
  if (!sign) return;
  const message = `The file has an id and seems to hold notes, but no System Prompt heading, so all of it would be sent. ${REMEDY} If all of it is the prompt, give the key as "name" in place of "id".`;
  throw new Refusal("BAD_PROMPT", message, firstLine + sign.start);
}
