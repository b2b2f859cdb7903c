import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Scope } from "../client/resource.ts";
import { enumLabel } from "../ui/enum-label.ts";
import type { ExplainedFragment } from "./generated/cascade.ts";
import { messages } from "./messages.ts";

export type Config = ExplainedFragment;
export type Origin = Config["origins"][number];
export type Candidate = Origin["candidates"][number];

export interface Column {
  kind: string;
  key?: string | null;
  /** From 1, for the furthest. It ties a piece of the prompt to its column without colour. */
  number: number;
}

const ORDER =
  "GLOBAL PROJECT BLUEPRINT GLOBAL_PROFILE PROJECT_PROFILE LIST TASK REQUEST MODEL_REPLACEMENT".split(" ");

/** A setting's default comes with the agent, and no further layer holds settings, so they share a column. */
export function columnKind({ kind }: Candidate["layer"]): string {
  return kind === "SCHEMA_DEFAULT" ? "BLUEPRINT" : kind;
}

/** The layers of the scope, and any other that sets something, furthest first. */
export function columnsOf(config: Config, { project, list, task }: Scope): Column[] {
  const scope = { PROJECT: project, BLUEPRINT: config.agent?.blueprintKey, LIST: list, TASK: task };
  const keys = new Map<string, Column["key"]>([
    ["GLOBAL", null],
    ...Object.entries(scope).filter(([, key]) => key),
  ]);
  for (const { layer } of config.origins.flatMap(({ candidates }) => candidates))
    keys.set(columnKind(layer), layer.key);
  return [...new Set([...ORDER, ...keys.keys()])]
    .filter((kind) => keys.has(kind))
    .map((kind, index) => ({ kind, key: keys.get(kind), number: index + 1 }));
}

export function layerName(view: View, kind: string): string {
  return enumLabel(view, messages, "layer", kind);
}

export function layerTag(view: View, { kind, number }: Column): TemplateResult {
  return html`<span class="layer"><i aria-hidden="true">${number}</i>${layerName(view, kind)}</span>`;
}
