import { html, svg, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { View } from "../../base/view.ts";
import { valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import type { Definition } from "./resources.ts";
import { LINE_HEIGHT } from "./text-block.ts";
import { layOut, type Box, type Label } from "./workflow-layout.ts";

/** A drawing shrinks this far to fit, and then scrolls. */
const SMALLEST_SCALE = 0.85;

/** The steps as a drawing, and beside it in words. */
export function workflowGraph(view: View, definition: Definition): TemplateResult {
  const text = view.text(messages);
  const steps = definition.steps.map(
    ({ name, description, accepts, emits }) =>
      html`<li>
        <span class="label">${name}</span>
        <p>${description}</p>
        <p class="hint">
          ${text("workflowStep", { accepts: valueText(view, accepts), emits: valueText(view, emits) })}
        </p>
      </li>`,
  );
  return html`<div class="workflow">
    <div class="graph" part="workflow" role="img" tabindex="0" aria-label=${text("workflowDrawing")}>
      ${guard([definition], () => drawing(definition))}
    </div>
    <ul class="steps" aria-label=${text("workflow")}>
      ${steps}
    </ul>
  </div>`;
}

function drawing(definition: Definition): TemplateResult {
  const { boxes, arrows, left, width, height } = layOut(definition);
  // A style that is set as a property passes any policy.
  const smallest = `min-width:${width * SMALLEST_SCALE}px`;
  return html`<svg viewBox="${left} 0 ${width} ${height}" width=${width} height=${height} .style=${smallest}>
    <marker id="head" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
      <path d="M0 0 8 4 0 8z"></path>
    </marker>
    ${arrows.map(({ from, to, path }) => svg`<path class="arrow ${to.y > from.y ? "" : "back"}" d=${path} marker-end="url(#head)"/>`)}
    ${arrows.map(({ label }) => svg`<g class="event">${frame(label, 4)}${lettering(label)}</g>`)}
    ${boxes.map(box)}
  </svg>`;
}

function box(shape: Box): TemplateResult {
  return svg`<g class=${shape.isStep ? "step" : "end"}>${frame(shape, shape.isStep ? 8 : 17)}${lettering(shape)}</g>`;
}

function frame({ x, y, width, height }: Label, radius: number): TemplateResult {
  return svg`<rect x=${x - width / 2} y=${y - height / 2} width=${width} height=${height} rx=${radius}></rect>`;
}

function lettering({ lines, x, y }: Label): TemplateResult {
  const first = y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return svg`<text>${lines.map((line, index) => svg`<tspan x=${x} y=${first + index * LINE_HEIGHT}>${line}</tspan>`)}</text>`;
}
