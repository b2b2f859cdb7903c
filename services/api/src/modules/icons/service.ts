import { createRequire } from "node:module";
import { searchWords } from "@reins/search";
import { checkLength, overLimit } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import { pageSize } from "../../core/page.ts";

export interface Icon {
  name: string;
  shapes: [element: string, attributes: Record<string, string>][];
}

interface IconFilter {
  names?: string[] | null;
  search?: string | null;
  first?: number | null;
}

const require = createRequire(import.meta.url);
const SHAPES = new Map(
  Object.entries(require("lucide-static/icon-nodes.json") as Record<string, Icon["shapes"]>),
);
const TAGS = require("lucide-static/tags.json") as Record<string, string[]>;

export function findIcons({ names, search, first }: IconFilter): Icon[] {
  if (names && names.length > LIMITS.pageSize) throw overLimit("/names", `${LIMITS.pageSize} icons`);
  const candidates = names ? [...new Set(names)].filter((name) => SHAPES.has(name)) : [...SHAPES.keys()];
  return (search == null ? candidates : bestMatches(candidates, search))
    .slice(0, pageSize(first ?? names?.length))
    .map((name) => ({ name, shapes: SHAPES.get(name) ?? [] }));
}

/** The exact name first, then names that hold the words, then icons that are tagged with them. */
function bestMatches(names: string[], search: string): string[] {
  checkLength(search, LIMITS.searchCharacters, "/search");
  const words = searchWords(search.replaceAll("-", " "));
  const holdsWords = (text: string): boolean => words.every((word) => text.includes(word));
  const rank = (name: string): number => (name === words.join("-") ? 0 : holdsWords(name) ? 1 : 2);
  return names
    .filter((name) => holdsWords([name, ...(TAGS[name] ?? [])].join(" ")))
    .sort((a, b) => rank(a) - rank(b));
}
