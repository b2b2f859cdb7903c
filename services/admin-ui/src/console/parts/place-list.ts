import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { messages as layerMessages } from "../../cascade/messages.ts";
import { kindNames } from "../../client/kinds.ts";
import { messages as defaultsMessages } from "../../elements/defaults/messages.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { fieldName } from "../../ui/value-text.ts";
import { scopeHref, sectionHref, snippetHref, withFilter } from "../routes.ts";
import type { PlaceFieldsFragment as Place } from "./generated/places.ts";
import { messages } from "./messages.ts";

/** Where a model or a snippet is named, each with a link to where that can be changed. `count` includes the rest. */
export function placeList(view: View, places: Place[], count: number): TemplateResult {
  const rest = count - places.length;
  return html`<ul>
      ${places.map((place) => row(view, place))}
    </ul>
    ${rest > 0 ? html`<p class="field place hint">${view.text(messages)("more", { count: rest })}</p>` : nothing}`;
}

function row(view: View, place: Place): TemplateResult {
  const { layer, projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey, path } = place;
  const keys = [projectKey, listKey, taskKey, blueprintKey, profileKey, snippetKey]
    .filter(Boolean)
    .join(" / ");
  const kind = snippetKey
    ? view.text(kindNames)("record.SNIPPET")
    : enumLabel(view, layerMessages, "layer", layer === "SCHEMA_DEFAULT" ? "BLUEPRINT" : layer);
  return html`<li class="field place">
    <a class="lead" href=${editorOf(place)}>${keys || view.text(defaultsMessages)("globalDefaults")}</a>
    ${path === "/model" || snippetKey ? nothing : html`<span class="hint">${fieldName(view, path)}</span>`}
    <span class="badge">${kind}</span>
  </li>`;
}

function editorOf({
  projectKey: project,
  listKey,
  taskKey,
  blueprintKey,
  profileKey,
  snippetKey,
}: Place): string {
  if (snippetKey) return project ? scopeHref({ project }, "snippets") : snippetHref(snippetKey);
  if (!project && blueprintKey && !profileKey)
    return withFilter(sectionHref("catalog"), "search", blueprintKey);
  if (!project) return sectionHref(profileKey ? "profiles" : "defaults");
  if (taskKey) return scopeHref({ project, task: taskKey });
  return scopeHref({ project, list: listKey ?? undefined }, profileKey ? "profiles" : "defaults");
}
