import { childPointer } from "@reins/settings";
import { recordOfLayer } from "../../core/cascade/record-of-layer.ts";
import type { EffectiveConfig, Layer, PromptPart } from "../../core/cascade/types.ts";
import { snippetId } from "../../core/ids.ts";
import { overlaps } from "../../core/pointers.ts";
import type { ProposedOverlay } from "./overlay.ts";

/** A configuration whose origins and texts name the proposal wherever the value is that one's. */
export function markProposed(config: EffectiveConfig, overlay: ProposedOverlay): EffectiveConfig {
  const mark = <Item extends object>(item: Item, isProposed: boolean): Item =>
    isProposed ? { ...item, proposal: overlay.proposal } : item;

  function holds(layer: Layer, path: string): boolean {
    const record = recordOfLayer(config, layer);
    const change = record && overlay.changeTo(record.kind, record.id);
    if (!change) return false;
    if (change.kind === "BLUEPRINT") {
      const version = config.agent?.blueprintVersion;
      return change.after?.version === version && change.before?.version !== version;
    }
    // An override keeps its settings under their blueprint's key.
    const ownValues = childPointer("/values", config.agent?.blueprintKey ?? "");
    const stored = change.kind === "OVERRIDE" ? path.replace(/^\/values/, () => ownValues) : path;
    return change.kind === "MODEL_REPLACEMENT" || change.paths.some((held) => overlaps(held, stored));
  }

  function markText<Text extends Omit<PromptPart, "text">>(text: Text): Text {
    const snippets = text.snippets?.map((span) => {
      const id = snippetId(span.isProjectText ? config.projectId : null, span.key);
      return mark(span, overlay.changeTo("SNIPPET", id)?.paths.some((it) => overlaps(it, "/text")) ?? false);
    });
    return mark(snippets ? { ...text, snippets } : text, holds(text.layer, "/instructions"));
  }

  return {
    ...config,
    origins: config.origins.map(({ path, candidates }) => ({
      path,
      candidates: candidates.map((it) => mark(it, holds(it.layer, path))),
    })),
    promptParts: config.promptParts.map(markText),
    messages: config.messages.map(markText),
  };
}
