import { html, nothing, type TemplateResult } from "lit";
import type { Scope } from "../../client/resource.ts";
import { FURTHEST_FIRST } from "../../fields/inheritance.ts";
import type { LayerKind } from "./generated/effective-config.ts";
import type { ConsoleText } from "../messages.ts";
import type { Config } from "./resource.ts";

type Candidate = Config["origins"][number]["candidates"][number];

export function candidatesFor(config: Config, path: string): Candidate[] {
  return config.origins.find((origin) => origin.path === path)?.candidates ?? [];
}

/** A newer server may have layers that this console has no name for. */
export function layerName(text: ConsoleText, kind: LayerKind): string {
  const known = FURTHEST_FIRST.find((layer) => layer === kind);
  return known ? text(known) : kind;
}

/** The layers from the furthest to the nearest, with the model that each sets and the one that wins. */
export function modelCascade(text: ConsoleText, config: Config, scope: Scope): TemplateResult {
  const candidates = candidatesFor(config, "/model");
  const alwaysShown: Partial<Record<LayerKind, unknown>> = {
    GLOBAL: true,
    PROJECT: scope.project,
    BLUEPRINT: config.agent,
    LIST: scope.list ?? scope.task,
    TASK: scope.task,
  };

  const rows = FURTHEST_FIRST.map((kind) => {
    const candidate = candidates.find(({ layer }) => layer.kind === kind);
    if (!candidate && !alwaysShown[kind]) return nothing;
    return html`<li class=${!candidate ? "unset" : candidate.used ? "used" : "hidden"}>
      <span class="layer">${text(kind)}</span>
      <span class="value">${candidate ? String(candidate.value) : "–"}</span>
      ${candidate ? html`<span class="verdict">${text(candidate.used ? "used" : "overridden")}</span>` : nothing}
    </li>`;
  });
  return html`<ol class="cascade wide" aria-label=${text("modelByLayer")}>
    ${rows}
  </ol>`;
}
