import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Resource } from "../client/resource.ts";
import { IconsDocument } from "./generated/icons.ts";

type Shape = [element: string, attributes: Record<string, string>];
export type Icons = ReadonlyMap<string, Shape[]>;

// Shapes become DOM nodes, so nothing but geometry gets through.
const SHAPE_ELEMENT = /^(path|circle|ellipse|rect|line|polyline|polygon)$/;
const SHAPE_ATTRIBUTE = /^(d|points|width|height|r|[cr][xy]|[xy][12]?)$/;

export function iconsNamed(wanted: string[]): Resource<Icons> {
  const names = [...new Set(wanted)].sort();
  return {
    key: ["icons"],
    page: names,
    async load(send) {
      const { icons } = await send(IconsDocument, { names });
      return new Map(icons.map(({ name, shapes }) => [name, shapes as Shape[]]));
    },
    affectedBy: () => false,
  };
}

/** An agent's icon on a tile of its colour. The colour is an SVG attribute, which a strict policy allows. */
export function avatar(
  agent: { icon: string; color?: string | null },
  icons: Icons | undefined,
): TemplateResult {
  const shapes = icons?.get(agent.icon);
  return html`<svg class="avatar" viewBox="-10 -10 44 44" color=${agent.color ?? nothing} aria-hidden="true">
    <rect class="tile" x="-10" y="-10" width="44" height="44" rx="11"></rect>
    <g>
      ${guard([agent.icon, !shapes], () => shapes?.filter(([name]) => SHAPE_ELEMENT.test(name)).map(draw))}
    </g>
  </svg>`;
}

function draw([name, attributes]: Shape): Element {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [attribute, value] of Object.entries(attributes)) {
    if (SHAPE_ATTRIBUTE.test(attribute)) element.setAttribute(attribute, value);
  }
  return element;
}
