export interface Workflow {
  startEvents: { name: string }[];
  stopEvents: { name: string }[];
  steps: { name: string; accepts: string[]; emits: string[] }[];
}

export interface Box {
  name: string;
  isStep: boolean;
  /** The centre. */
  x: number;
  y: number;
}

export interface Arrow {
  from: Box;
  to: Box;
  /** The events that it stands for. Empty where one of its ends is the event. */
  label: string;
  path: string;
  labelAt: { x: number; y: number; anchor: "middle" | "start" | "end" };
}

export const BOX = { width: 148, height: 34 };
const COLUMN = 172;
const ROW = 92;
const LANE = 16;
const LETTER = 7;
export const LABEL_LENGTH = 15;

type Link = Pick<Arrow, "from" | "to" | "label">;

/** Lays the steps out from top to bottom. Arrows that skip a row or go back run round the nearer side. */
export function layOut(workflow: Workflow): {
  boxes: Box[];
  arrows: Arrow[];
  left: number;
  width: number;
  height: number;
} {
  const { boxes, links } = graphOf(workflow);
  const rows = rowsOf(boxes, links);
  for (const [depth, row] of rows.entries()) {
    const pull = (box: Box): number => {
      const above = links.filter(({ from, to }) => to === box && rows[depth - 1]?.includes(from));
      return above.reduce((sum, { from }) => sum + from.x / above.length, 0);
    };
    for (const [index, box] of row.toSorted((a, b) => pull(a) - pull(b)).entries()) {
      box.x = (index - (row.length - 1) / 2) * COLUMN;
      box.y = depth * ROW + ROW / 2;
    }
  }

  const arrows = arrowsFor(links, boxes);
  const edges = [
    ...boxes.flatMap(({ x }) => [x - COLUMN / 2, x + COLUMN / 2]),
    ...arrows.map(
      ({ label, labelAt: { x, anchor } }) =>
        x + { start: 1, middle: 0, end: -1 }[anchor] * Math.min(label.length, LABEL_LENGTH) * LETTER,
    ),
  ];
  const left = Math.min(0, ...edges) - LANE;
  return { boxes, arrows, left, width: Math.max(0, ...edges) + LANE - left, height: rows.length * ROW };
}

/** The short ones come first, so that longer detours run outside them. */
function arrowsFor(links: Link[], boxes: Box[]): Arrow[] {
  const taken = boxes.flatMap(({ x, y }) =>
    [-1, 1].map((side) => ({ x: x + (side * BOX.width) / 2, top: y, bottom: y })),
  );
  return links
    .toSorted((a, b) => Math.abs(a.to.y - a.from.y) - Math.abs(b.to.y - b.from.y))
    .map((link) => {
      const { from, to } = link;
      if (from === to) return loop(link);
      if (to.y - from.y === ROW) return direct(link);
      const side = Math.sign(from.x + to.x) || Math.sign(from.y - to.y) || 1;
      const [top, bottom] = [Math.min(from.y, to.y), Math.max(from.y, to.y)];
      const beside = taken.filter((other) => other.top <= bottom && other.bottom >= top);
      const x = side * (Math.max(...beside.map((other) => side * other.x)) + LANE);
      taken.push({ x, top, bottom });
      return detour(link, x);
    });
}

/** An event gets a box of its own where it enters or leaves the workflow. Otherwise it labels an arrow. */
function graphOf({ startEvents, stopEvents, steps }: Workflow): { boxes: Box[]; links: Link[] } {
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
  ].map((node) => ({ ...node, x: 0, y: 0 }));

  const links = nodes.flatMap((from) =>
    nodes.flatMap((to) => {
      const shared = from.emits.filter((name) => to.accepts.includes(name));
      if (shared.length === 0 || !(from.isStep || to.isStep)) return [];
      return [{ from, to, label: from.isStep && to.isStep ? shared.join(", ") : "" }];
    }),
  );
  return { boxes: nodes, links };
}

/** Each box lies beneath all that lead to it, once the links that close a cycle are set aside. */
function rowsOf(boxes: Box[], links: Link[]): Box[][] {
  const seen = new Set<Box>();
  const order: Box[] = [];
  const visit = (box: Box): void => {
    if (seen.has(box)) return;
    seen.add(box);
    for (const { from, to } of links) if (from === box) visit(to);
    order.unshift(box);
  };
  boxes.forEach(visit);

  const depths = new Map<Box, number>();
  for (const box of order) {
    const above = links.filter(({ to }) => to === box).map(({ from }) => depths.get(from) ?? -1);
    depths.set(box, Math.max(-1, ...above) + 1);
  }
  const rows: Box[][] = [];
  for (const box of boxes) (rows[depths.get(box) ?? 0] ??= []).push(box);
  return rows;
}

function direct(link: Link): Arrow {
  const { from, to } = link;
  const [top, bottom] = [from.y + BOX.height / 2, to.y - BOX.height / 2];
  const y = (top + bottom) / 2;
  const lean = Math.sign(to.x - from.x) * 24;
  const path = `M${from.x + lean} ${top}C${from.x + lean} ${y} ${to.x - lean} ${y} ${to.x - lean} ${bottom}`;
  return { ...link, path, labelAt: { x: (from.x + to.x) / 2, y, anchor: "middle" } };
}

function loop(link: Link): Arrow {
  const [x, y] = [link.from.x + BOX.width / 2, link.from.y];
  return {
    ...link,
    path: `M${x - 12} ${y + BOX.height / 2}c4 26 46 -12 12 -17`,
    labelAt: { x, y: y + 36, anchor: "middle" },
  };
}

/** Runs through the gaps between rows to a lane beside them all, so that it crosses no box. */
function detour(link: Link, lane: number): Arrow {
  const { from, to } = link;
  const side = Math.sign(lane);
  const [start, end] = [from.y + BOX.height / 2, to.y - BOX.height / 2];
  const [out, back] = [start + 12, end - 16];
  const [turn, bend] = [side * 6, Math.sign(back - out) * 6];
  const path =
    `M${from.x + side * 52} ${start}V${out - 6}q0 6 ${turn} 6H${lane - turn}q${turn} 0 ${turn} ${bend}` +
    `V${back - bend}q0 ${bend} ${-turn} ${bend}H${to.x + side * 52 + turn}q${-turn} 0 ${-turn} 6V${end}`;
  return {
    ...link,
    path,
    labelAt: { x: lane + turn, y: out + bend * 4, anchor: side > 0 ? "start" : "end" },
  };
}
