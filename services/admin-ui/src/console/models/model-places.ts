import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { messages as layerMessages } from "../../cascade/messages.ts";
import { messages as defaultsMessages } from "../../elements/defaults/messages.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { loadedWithin } from "../../ui/panel-parts.ts";
import { fieldName } from "../../ui/value-text.ts";
import { scopeHref, sectionHref } from "../routes.ts";
import { messages } from "./messages.ts";
import { usageOf, type ModelUsage } from "./resources.ts";

type ModelPlace = ModelUsage["places"][number];

/** Where a model is named, each with a link to where that can be changed. */
export function modelPlaces(view: View, model: string): TemplateResult {
  return loadedWithin(view, view.read(usageOf(model)), ({ count, places }) =>
    count === 0
      ? html`<p class="empty">${view.text(messages)("unused")}</p>`
      : html`<ul>
            ${places.map((place) => row(view, place))}
          </ul>
          ${moreThanShown(view, count - places.length)}`,
  );
}

function moreThanShown(view: View, count: number): unknown {
  return count > 0
    ? html`<p class="field place hint">${view.text(messages)("more", { count })}</p>`
    : nothing;
}

function row(view: View, place: ModelPlace): TemplateResult {
  const { layer, projectKey, listKey, taskKey, blueprintKey, profileKey, path } = place;
  const keys = [projectKey, listKey, taskKey, blueprintKey, profileKey].filter(Boolean).join(" / ");
  return html`<li class="field place">
    <a class="lead" href=${editorOf(place)}>${keys || view.text(defaultsMessages)("globalDefaults")}</a>
    ${path === "/model" ? nothing : html`<span class="hint">${fieldName(view, path)}</span>`}
    <span class="badge"
      >${enumLabel(view, layerMessages, "layer", layer === "SCHEMA_DEFAULT" ? "BLUEPRINT" : layer)}</span
    >
  </li>`;
}

function editorOf({ projectKey: project, listKey, taskKey, blueprintKey, profileKey }: ModelPlace): string {
  if (!project) return sectionHref(profileKey ? "profiles" : blueprintKey ? "catalog" : "defaults");
  if (taskKey) return scopeHref({ project, task: taskKey });
  return scopeHref({ project, list: listKey ?? undefined }, profileKey ? "profiles" : "defaults");
}
