import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import { isAllowed, modelNamed, modelsIn } from "./models.ts";

/** The model that a row's layer sets, marked if it is retired or the layer's project doesn't allow it. */
export function modelBadge(
  view: View,
  name: string | null | undefined,
  project: string | undefined,
): unknown {
  if (!name) return nothing;
  const models = view.read(modelsIn(project)).data;
  const by = models && modelNamed(models, name).replacedBy;
  const label = by ? view.t("retiredModel", { name, by }) : name;
  const isMarked = models && !isAllowed(models, name);
  return html`<span class="badge">${isMarked ? view.t("notAllowed", { name: label }) : label}</span>`;
}
