import { existsSync } from "node:fs";
import path from "node:path";
import MarkdownIt from "markdown-it";
import { root } from "../pack/workspace.js";
import { readPage } from "./pages.ts";

const parser = new MarkdownIt({ html: true });

const anchorsByFile = new Map<string, string[]>();

const HTML_LINK = /\b(?:href|src|srcset)="([^"]*)"/g;

/** Where a page's relative links and images lead, as paths from the repository's root with any `#anchor`. */
export function linksIn(page: string, markdown: string): string[] {
  return parser
    .parse(markdown, {})
    .flatMap((token) => token.children ?? token)
    .flatMap((token) =>
      token.type.startsWith("html_")
        ? Array.from(token.content.matchAll(HTML_LINK), ([, link = ""]) => link)
        : String(token.attrGet("href") ?? token.attrGet("src") ?? ""),
    )
    .filter((link) => link && !URL.canParse(link))
    .map((link) => decodeURI(link.startsWith("#") ? page + link : path.join(path.dirname(page), link)));
}

export function leadsNowhere(link: string): boolean {
  const [file = "", anchor] = link.split("#");
  if (!existsSync(path.join(root, file))) return true;
  if (anchor === undefined || !file.endsWith(".md")) return false;
  if (!anchorsByFile.has(file)) anchorsByFile.set(file, anchorsOf(readPage(file)));
  return !anchorsByFile.get(file)?.includes(anchor);
}

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
export function anchorsOf(markdown: string): string[] {
  const names = parser
    .parse(markdown, {})
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ children }) => (children ?? []).map(({ content }) => content).join(""))
    .map((text) =>
      text
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_ -]/gu, "")
        .replaceAll(" ", "-"),
    );
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name}-${earlier}` : name;
  });
}
