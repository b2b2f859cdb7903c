import { hasWords, searchWords } from "@reins/search";
import type { Page } from "../client/paging.ts";
import type { PageRequest } from "./pager.ts";

/** Searches and pages a list that is loaded whole. */
export function pageOf<Node>(
  all: Node[],
  { first, after, search }: PageRequest,
  textsOf: (node: Node) => (string | null)[],
): Page<Node> & { totalCount: number } {
  const words = searchWords(search ?? "");
  const found = search ? all.filter((node) => hasWords(textsOf(node).join(" "), words)) : all;
  const end = Number(after) + first;
  return {
    nodes: found.slice(end - first, end),
    totalCount: found.length,
    pageInfo: { hasNextPage: end < found.length, endCursor: String(end) },
  };
}
