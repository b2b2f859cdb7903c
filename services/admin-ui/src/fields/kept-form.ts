import { render, type TemplateResult } from "lit";
import type { Draft } from "../editing/draft.ts";

/**
 * A `<reins-schema-form>` that lives as long as its draft. The form alone knows input that is no value yet, such as
 * an unfinished row, and that has to outlive the editor as other edits do.
 */
class KeptForm {
  readonly container = document.createElement("div");

  get hasPendingInput(): boolean {
    return !!this.container.querySelector("reins-schema-form")?.hasPendingInput;
  }
}

export function keptForm<Fields extends object>(
  draft: Draft<Fields>,
  place: string,
  form: TemplateResult,
): Node {
  const kept = (draft.forms.get(place) as KeptForm | undefined) ?? new KeptForm();
  draft.forms.set(place, kept);
  render(form, kept.container);
  return kept.container;
}
