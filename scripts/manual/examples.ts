import MarkdownIt from "markdown-it";

export interface Example {
  page: string;
  line: number;
  language: string;
  text: string;
}

const NOT_RUN = /^<!-- not run: \S.* -->$/;

/** A page's code blocks, but for those that follow a comment such as `<!-- not run: needs Docker -->`. */
export function examplesIn(page: string, markdown: string): Example[] {
  const tokens = new MarkdownIt({ html: true }).parse(markdown, {});
  return tokens.flatMap(({ type, info, content, map }, index) => {
    const isCode = type === "fence" || type === "code_block";
    if (!isCode || NOT_RUN.test(tokens[index - 1]?.content.trim() ?? "")) return [];
    return { page, line: (map?.[0] ?? 0) + 1, language: info.trim(), text: content };
  });
}
