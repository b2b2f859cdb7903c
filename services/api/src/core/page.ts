import { badInput, overLimit } from "./input.ts";
import { DEFAULT_PAGE_SIZE, LIMITS } from "./limits.ts";
import { decodeOpaque, encodeOpaque } from "./opaque.ts";

export interface PageArgs {
  first?: number | null;
  after?: string | null;
}

export interface Page<Node> {
  edges: { node: Node; cursor: string }[];
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  /** Counted only when asked for. */
  totalCount(): Promise<number>;
}

export interface PageSource<Node> {
  /** A row's place in the order. */
  sortKey(node: Node): string;
  read(after: string | null, limit: number): Promise<Node[]>;
  count(): Promise<number>;
}

export function pageSize(first: number | null | undefined): number {
  if (first == null) return DEFAULT_PAGE_SIZE;
  if (first < 0) throw badInput("/first", "can't be negative.");
  if (first > LIMITS.pageSize) throw overLimit("/first", `${LIMITS.pageSize} in one page`);
  return first;
}

export async function readPage<Node>(args: PageArgs, source: PageSource<Node>): Promise<Page<Node>> {
  return { ...(await readUncountedPage(args, source)), totalCount: () => source.count() };
}

/** A cursor holds a sort key and not an offset, so writes between two pages skip and repeat nothing. */
export async function readUncountedPage<Node>(
  args: PageArgs,
  source: Omit<PageSource<Node>, "count">,
): Promise<Omit<Page<Node>, "totalCount">> {
  const size = pageSize(args.first);
  const after = args.after == null ? null : decodeOpaque(args.after);
  if (after !== null && after?.type !== "cursor") {
    throw badInput("/after", "isn't a cursor. Pass the endCursor of the previous page.");
  }
  const rows = await source.read(after?.value ?? null, size + 1);
  return {
    edges: rows
      .slice(0, size)
      .map((node) => ({ node, cursor: encodeOpaque("cursor", source.sortKey(node)) })),
    hasNextPage: rows.length > size,
    hasPreviousPage: after !== null,
  };
}

/** A page of rows that are all in memory, in the order that the database gives their keys. */
export function pageOfAll<Node extends { key: string }>(all: Node[], args: PageArgs): Promise<Page<Node>> {
  const sorted = all
    .map((node) => ({ node, bytes: Buffer.from(node.key) }))
    .sort((a, b) => a.bytes.compare(b.bytes));
  return readPage<Node>(args, {
    sortKey: ({ key }) => key,
    read(after, limit) {
      const last = Buffer.from(after ?? "");
      const rest = sorted.filter(({ bytes }) => bytes.compare(last) > 0);
      return Promise.resolve(rest.slice(0, limit).map(({ node }) => node));
    },
    count: () => Promise.resolve(all.length),
  });
}

/** For a list that is ordered by a number. */
export function numericCursor(sortKey: string): number {
  if (!/^\d{1,15}$/.test(sortKey)) throw badInput("/after", "is a cursor of another list.");
  return Number(sortKey);
}
