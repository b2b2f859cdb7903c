import MarkdownIt from "markdown-it";
import type { Passage } from "./split-document.ts";

// Only the block structure matters. HTML is off, because a prompt's <tags> would hide the lines after them.
const markdown = new MarkdownIt("commonmark", { html: false }).disable("inline");

export interface PromptSection {
  text: string;
  fenced: boolean;
  headingLine: number;
}

/** The first fenced block under `## System Prompt`, or else all of that section's text. */
export function findPromptSection(body: Passage): PromptSection | null {
  const tokens = markdown.parse(body.text, {});
  const headings = tokens.flatMap(({ type, tag, level, map }, index) =>
    type === "heading_open" && level === 0 && map && (tag === "h1" || tag === "h2")
      ? [{ index, tag, title: tokens[index + 1]?.content ?? "", start: map[0], end: map[1] }]
      : [],
  );
  const heading = headings.find(({ tag, title }) => tag === "h2" && /^system\s+prompt$/i.test(title));
  if (!heading) return null;

  const next = headings.find(({ index }) => index > heading.index);
  const fence = tokens.slice(heading.index, next?.index).find(({ type }) => type === "fence");
  return {
    text: fence?.content ?? body.text.split("\n").slice(heading.end, next?.start).join("\n"),
    fenced: fence !== undefined,
    headingLine: body.line + heading.start,
  };
}
