import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { loadedWithin } from "../../ui/panel-parts.ts";
import { placeList } from "../parts/place-list.ts";
import { messages } from "./messages.ts";
import { usageOf } from "./resources.ts";

export function modelPlaces(view: View, model: string): TemplateResult {
  return loadedWithin(view, view.read(usageOf(model)), ({ count, places }) =>
    count === 0
      ? html`<p class="empty">${view.text(messages)("unused")}</p>`
      : placeList(view, places, count),
  );
}
