import { textBlock, type TextBlock } from "./text-block.ts";
import { graphOf, rowsOf, type Link, type Node, type Workflow } from "./workflow-links.ts";

/** A text with the room that it takes. `x` and `y` are its centre. */
export interface Label extends TextBlock {
  x: number;
  y: number;
}

export type Box = Node & Label;

export interface Arrow {
  from: Box;
  to: Box;
  label: Label;
  path: string;
}

interface Layout {
  boxes: Box[];
  arrows: Arrow[];
  left: number;
  width: number;
  height: number;
}

const SMALLEST_BOX = 120;
const PADDING = { x: 28, y: 19 };
/** Between neighbours, and around the drawing. */
const SPACE = 16;
/** Between a row of boxes and a row of labels. */
const GAP = 30;

/** Lays the steps out from top to bottom. Beneath each row of boxes lie the labels of the arrows that leave it. */
export function layOut(workflow: Workflow): Layout {
  const { nodes, links } = graphOf(workflow);
  const boxOf = new Map(nodes.map((node) => [node, boxFor(node)]));
  const box = (node: Node): Box => boxOf.get(node) as Box;
  const arrowFor = ({ from, to, events }: Link): Arrow => ({
    from: box(from),
    to: box(to),
    label: { ...textBlock(events), x: 0, y: 0 },
    path: "",
  });
  const arrows = links.map(arrowFor);
  const rows = rowsOf(nodes, links).map((row) => row.map(box));
  const isDirect = ({ from, to }: Arrow): boolean =>
    !!rows[rows.findIndex((row) => row.includes(from)) + 1]?.includes(to);

  for (const row of rows) {
    for (const target of row)
      target.x = mean(
        arrows.filter((arrow) => arrow.to === target && isDirect(arrow)).map(({ from }) => from.x),
      );
    spread(row);
  }
  let top = SPACE;
  for (const row of rows) {
    const leaving = arrows.filter(({ from }) => row.includes(from));
    for (const arrow of leaving) {
      const { from, to, label } = arrow;
      label.x = isDirect(arrow) ? (from.x + to.x) / 2 : from.x + (sideOf(arrow) * from.width) / 2;
    }
    const labels = leaving.map(({ label }) => label);
    spread(labels);
    top = align(row, top);
    if (labels.length > 0) top = align(labels, top + GAP) + GAP;
  }

  const boxes = rows.flat();
  const taken = [...boxes, ...arrows.map(({ label }) => label)];
  // The short ones come first, so that longer detours run outside them.
  for (const arrow of arrows.toSorted((a, b) => Math.abs(a.to.y - a.from.y) - Math.abs(b.to.y - b.from.y)))
    arrow.path = isDirect(arrow) ? direct(arrow) : detour(arrow, taken);

  const left = Math.min(0, ...taken.map(({ x, width }) => x - width / 2)) - SPACE;
  const right = Math.max(0, ...taken.map(({ x, width }) => x + width / 2)) + SPACE;
  return { boxes, arrows, left, width: right - left, height: top + SPACE };
}

function boxFor(node: Node): Box {
  const { lines, width, height } = textBlock([node.name]);
  const size = { width: Math.max(SMALLEST_BOX, width + PADDING.x), height: height + PADDING.y };
  return { name: node.name, isStep: node.isStep, lines, ...size, x: 0, y: 0 };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value / values.length, 0);

/** Moves the members of a row apart until none overlap, and keeps their middle where it was. */
function spread(row: Label[]): void {
  const middle = mean(row.map(({ x }) => x));
  let free = -Infinity;
  for (const member of row.toSorted((a, b) => a.x - b.x)) {
    member.x = Math.max(member.x, free + member.width / 2);
    free = member.x + member.width / 2 + SPACE;
  }
  const shift = middle - mean(row.map(({ x }) => x));
  for (const member of row) member.x += shift;
}

/** Makes the members of a row equally high, puts them at `top`, and returns their bottom. */
function align(row: Label[], top: number): number {
  const height = Math.max(...row.map((member) => member.height));
  for (const member of row) Object.assign(member, { height, y: top + height / 2 });
  return top + height;
}

const sideOf = ({ from, to }: Arrow): number => Math.sign(from.x + to.x) || Math.sign(from.y - to.y) || 1;

/** Where on a box's edge an arrow from or to `x` meets it. */
const portOf = (box: Box, x: number): number =>
  box.x + Math.max(-box.width / 3, Math.min(box.width / 3, (x - box.x) / 2));

function curve(fromX: number, fromY: number, x: number, y: number): string {
  return `C${fromX} ${(fromY + y) / 2} ${x} ${(fromY + y) / 2} ${x} ${y}`;
}

function throughLabel({ from, label }: Arrow): string {
  const [x, y] = [portOf(from, label.x), from.y + from.height / 2];
  return `M${x} ${y}${curve(x, y, label.x, label.y - label.height / 2)}v${label.height}`;
}

function direct(arrow: Arrow): string {
  const { label, to } = arrow;
  const end = to.y - to.height / 2;
  // The last stretch is straight, for the head.
  return `${throughLabel(arrow)}${curve(label.x, label.y + label.height / 2, portOf(to, label.x), end - 6)}V${end}`;
}

/** Runs through the gaps between rows to a lane beside all that is `taken`, and adds that lane to it. */
function detour(arrow: Arrow, taken: Label[]): string {
  const { label, to } = arrow;
  const side = sideOf(arrow);
  const end = to.y - to.height / 2;
  const [out, back] = [label.y + label.height / 2 + 10, end - 14];
  const span = { y: (out + back) / 2, height: Math.abs(out - back) };
  const beside = taken.filter(({ y, height }) => Math.abs(y - span.y) <= (height + span.height) / 2);
  const lane = side * (Math.max(...[to, ...beside].map(({ x, width }) => side * x + width / 2)) + SPACE);
  taken.push({ ...span, x: lane, width: 0, lines: [] });

  const [turn, bend] = [side * 6, Math.sign(back - out) * 6];
  const port = to.x + side * (to.width / 2 - 16);
  return (
    `${throughLabel(arrow)}V${out - 6}q0 6 ${turn} 6H${lane - turn}q${turn} 0 ${turn} ${bend}` +
    `V${back - bend}q0 ${bend} ${-turn} ${bend}H${port + turn}q${-turn} 0 ${-turn} 6V${end}`
  );
}
