import MarkdownIt, { type Token } from "markdown-it";

// Only the block structure matters. HTML is off, because a prompt's <tags> would hide the lines after them.
const markdown = new MarkdownIt("commonmark", { html: false }).disable("inline");

/** A top-level heading, paragraph or fence. `start` and `end` count the text's lines from 0. */
export interface Block {
  token: Token;
  text: string;
  start: number;
  end: number;
}

export function blocksOf(text: string): Block[] {
  return markdown.parse(text, {}).flatMap((token, index, all): Block | [] => {
    const [start, end] = token.map ?? [];
    if (start === undefined || end === undefined || (token.level > 0 && token.type !== "fence")) return [];
    return {
      token,
      start,
      end,
      text: token.type === "fence" ? token.content : (all[index + 1]?.content ?? ""),
    };
  });
}

export function isUnclosedFence({ token, start, end }: Block, lines: string[]): boolean {
  return token.type === "fence" && (end - start < 2 || !lines[end - 1]?.includes(token.markup));
}

/** A heading's text in lower case, without anything but its letters. */
export function lettersOf({ text }: Block): string {
  return text.toLowerCase().replace(/\P{L}/gu, "");
}
