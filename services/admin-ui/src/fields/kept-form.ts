import { render, type TemplateResult } from "lit";
import type { Draft } from "../editing/draft.ts";

interface Kept {
  discardCount: number;
  byAgent: Map<string, HTMLElement>;
}

const keptByDraft = new WeakMap<object, Kept>();

/**
 * Renders a `<reins-schema-form>` into an element that lives as long as the draft. The form alone knows input that
 * is no value yet, such as an unfinished row, and that has to outlive the editor as other edits do.
 */
export function keptForm<Fields extends object>(
  draft: Draft<Fields>,
  agent: string,
  form: TemplateResult,
): HTMLElement {
  const { discardCount } = draft;
  const known = keptByDraft.get(draft);
  const kept: Kept = known?.discardCount === discardCount ? known : { discardCount, byAgent: new Map() };
  const container = kept.byAgent.get(agent) ?? document.createElement("div");
  keptByDraft.set(draft, kept);
  kept.byAgent.set(agent, container);
  render(form, container);
  draft.setPendingInput(!!container.querySelector("reins-schema-form")?.hasPendingInput);
  return container;
}
