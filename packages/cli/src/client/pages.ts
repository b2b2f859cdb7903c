interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

interface Pages<Node> {
  nodes: Node[];
  /** The cursor from which the list goes on. Null at its end. */
  next: string | null;
}

/** The nodes of every page of a list. `readPage` gets null for the first. */
export async function allPages<Node>(
  readPage: (after: string | null) => Promise<Page<Node>>,
): Promise<Node[]> {
  return (await pagesUpTo(Infinity, readPage)).nodes;
}

/** Reads pages until it has `limit` nodes. `readPage` is told how many are still wanted. */
export async function pagesUpTo<Node>(
  limit: number,
  readPage: (after: string | null, wanted: number) => Promise<Page<Node>>,
): Promise<Pages<Node>> {
  const nodes: Node[] = [];
  let next: string | null = null;
  do {
    const page: Page<Node> = await readPage(next, limit - nodes.length);
    nodes.push(...page.nodes);
    next = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
  } while (next !== null && nodes.length < limit);
  return { nodes, next };
}
