import { html, nothing } from "lit";
import type { View } from "../base/view.ts";
import { knownModels } from "./models.ts";

/** The model that a row's layer sets, marked if it is retired. */
export function modelBadge(view: View, name: string | null | undefined): unknown {
  if (!name) return nothing;
  const by = view.read(knownModels).data?.find((model) => model.name === name)?.replacedBy;
  return html`<span class="badge">${by ? view.t("retiredModel", { name, by }) : name}</span>`;
}
