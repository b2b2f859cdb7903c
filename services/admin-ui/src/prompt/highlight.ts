import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/markdown";

const highlighter = tagHighlighter([
  { tag: tags.heading, class: "md-heading" },
  { tag: tags.strong, class: "md-strong" },
  { tag: tags.emphasis, class: "md-emphasis" },
  { tag: [tags.monospace, tags.url], class: "md-code" },
  { tag: [tags.processingInstruction, tags.contentSeparator, tags.comment], class: "md-mark" },
]);

/** The markdown's own characters, all of them, in coloured spans. */
export function highlight(markdown: string): Node {
  const code = document.createElement("span");
  highlightCode(
    markdown,
    parser.parse(markdown),
    highlighter,
    (textContent, className) =>
      code.append(
        className ? Object.assign(document.createElement("span"), { textContent, className }) : textContent,
      ),
    () => code.append("\n"),
  );
  return code;
}
