import type { Message } from "@reins/prompt/fill";
import { Refusal, type Finding } from "../problems.ts";
import { blocksOf, isUnclosedFence, lettersOf, type Block } from "./blocks.ts";
import { isSlipOf } from "./field-names.ts";
import type { FrontMatter } from "./fields.ts";
import { findField, ignored } from "./request-fields.ts";
import { trimBlankLines, type Passage } from "./split-document.ts";
import { asFlag } from "./values.ts";

const HOW_TO =
  'Write "messages: true", and put each message below the prompt, under "## User" or "## Assistant".';

/** What other tools call the two roles. */
const OTHER_ROLES = ["human", "ai", "bot"];

interface Conversation {
  messages: Message[] | null;
  /** The body above the first message, in which the prompt is. */
  rest: Passage;
  warnings: Finding[];
}

/** Only a file that says `messages: true` has any, since many prompts have such headings as part of their text. */
export function readMessages(frontMatter: FrontMatter, body: Passage): Conversation {
  const field = findField(frontMatter, "messages");
  if (!field || asFlag(field.value) === false) return { messages: null, rest: body, warnings: [] };
  const none = (reason: string): Conversation => ({
    messages: null,
    rest: body,
    warnings: [ignored(field, `${reason} ${HOW_TO}`)],
  });
  if (asFlag(field.value) === null) return none("It must be true or false.");

  const lines = body.text.split("\n");
  const blocks = blocksOf(body.text);
  refuseLostHeading(blocks, lines, body.line);
  // A line of dashes below some text makes a heading too, which in a message is rarely meant.
  const headings = blocks.filter(({ token }) => token.type === "heading_open" && /^##?$/.test(token.markup));
  const first = headings.find((heading) => roleOf(heading));
  if (!first) return none("The file has no message.");

  const messages = headings.flatMap((heading, index): Message | [] => {
    const role = roleOf(heading);
    if (!role) return [];
    const next = headings[index + 1];
    const { content, isWrapped } = contentOf(blocks, lines, heading.end, next?.start ?? lines.length);
    if (content.trim() === "") {
      throw new Refusal(
        "BAD_MESSAGE",
        "This message is empty. Write it, or remove its heading.",
        body.line + heading.start,
      );
    }
    if (next && !roleOf(next)) refuseUnclearEnd(next, isWrapped, body.line);
    return { role, content };
  });
  return { messages, rest: { text: lines.slice(0, first.start).join("\n"), line: body.line }, warnings: [] };
}

function roleOf({ token, text }: Block): Message["role"] | undefined {
  if (token.type !== "heading_open" || token.markup !== "##") return undefined;
  return (["USER", "ASSISTANT"] as const).find((role) => role === text.toUpperCase());
}

/** A plain fence around all of a message only wraps it. One with a language, such as `json`, is part of it. */
function contentOf(
  blocks: Block[],
  lines: string[],
  from: number,
  to: number,
): { content: string; isWrapped: boolean } {
  const written = trimBlankLines(lines.slice(from, to).join("\n"));
  const fence = blocks.find(({ start }) => start >= from);
  const isWrapped =
    fence?.token.type === "fence" &&
    ["", "text"].includes(fence.token.info.trim()) &&
    lines.slice(fence.start, fence.end).join("\n") === written;
  return { content: isWrapped ? fence.text.slice(0, -1) : written, isWrapped };
}

/** Refuses what would make a message part of the text above it. */
function refuseLostHeading(blocks: Block[], lines: string[], firstLine: number): void {
  for (const block of blocks) {
    if (block.token.level === 0 && isUnclosedFence(block, lines)) {
      const message =
        "This fence is never closed, so it would hide the messages below it. Close it, or put the whole text in a longer fence.";
      throw new Refusal("BAD_MESSAGE", message, firstLine + block.start);
    }
    const line = lines[block.start] ?? "";
    const [, word = ""] = /^#+[\s*]*(\w+)\W*$/.exec(line.toLowerCase()) ?? [];
    if (
      !roleOf(block) &&
      (OTHER_ROLES.includes(word) || ["user", "assistant"].some((role) => isSlipOf(word, role)))
    ) {
      const message = `${JSON.stringify(line)} isn't quite the heading of a message. Write "## User" or "## Assistant". If it is part of a text, put that text in a fence.`;
      throw new Refusal("BAD_MESSAGE", message, firstLine + block.start);
    }
  }
}

/** What follows another heading is never sent, so that heading must plainly start notes. */
function refuseUnclearEnd(heading: Block, isWrapped: boolean, firstLine: number): void {
  const line = firstLine + heading.start;
  if (/^system(prompt)?$/.test(lettersOf(heading))) {
    throw new Refusal(
      "BAD_MESSAGE",
      "The system prompt must come before the first message. Move it up.",
      line,
    );
  }
  if (isWrapped || /^(usage|notes)$/.test(lettersOf(heading))) return;
  const message = `${JSON.stringify(heading.text)} could be part of the message above it, or start notes. Put all of that message between two lines of \`\`\`.`;
  throw new Refusal("BAD_MESSAGE", message, line);
}
