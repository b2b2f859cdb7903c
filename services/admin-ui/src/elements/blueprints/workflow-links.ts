export interface Workflow {
  startEvents: { name: string }[];
  stopEvents: { name: string }[];
  steps: { name: string; accepts: string[]; emits: string[] }[];
}

export interface Node {
  name: string;
  isStep: boolean;
}

export interface Link {
  from: Node;
  to: Node;
  /** The events that it stands for. Empty where one of its ends is the event. */
  events: string[];
}

/** An event gets a node of its own where it enters or leaves the workflow. Otherwise it labels an arrow. */
export function graphOf({ startEvents, stopEvents, steps }: Workflow): { nodes: Node[]; links: Link[] } {
  const accepted = steps.flatMap(({ accepts }) => accepts);
  const emitted = steps.flatMap(({ emits }) => emits);
  const events = (declared: { name: string }[], used: string[], matched: string[]): string[] => [
    ...new Set([...declared.map(({ name }) => name), ...used.filter((name) => !matched.includes(name))]),
  ];
  const nodes = [
    ...events(startEvents, accepted, emitted).map((name) => ({
      name,
      isStep: false,
      accepts: [] as string[],
      emits: [name],
    })),
    ...steps.map((step) => ({ ...step, isStep: true })),
    ...events(stopEvents, emitted, accepted).map((name) => ({
      name,
      isStep: false,
      accepts: [name],
      emits: [] as string[],
    })),
  ];

  const links = nodes.flatMap((from) =>
    nodes.flatMap((to) => {
      const shared = from.emits.filter((name) => to.accepts.includes(name));
      if (shared.length === 0 || !(from.isStep || to.isStep)) return [];
      return [{ from, to, events: from.isStep && to.isStep ? shared : [] }];
    }),
  );
  return { nodes, links };
}

/** Each node lies beneath all that lead to it, once the links that close a cycle are set aside. */
export function rowsOf(nodes: Node[], links: Link[]): Node[][] {
  const seen = new Set<Node>();
  const order: Node[] = [];
  const visit = (node: Node): void => {
    if (seen.has(node)) return;
    seen.add(node);
    for (const { from, to } of links) if (from === node) visit(to);
    order.unshift(node);
  };
  nodes.forEach(visit);

  const depths = new Map<Node, number>();
  for (const node of order) {
    const above = links.filter(({ to }) => to === node).map(({ from }) => depths.get(from) ?? -1);
    depths.set(node, Math.max(-1, ...above) + 1);
  }
  const rows: Node[][] = [];
  for (const node of nodes) (rows[depths.get(node) ?? 0] ??= []).push(node);
  return rows;
}
