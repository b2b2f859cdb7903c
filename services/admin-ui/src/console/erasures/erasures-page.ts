import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { button } from "../../ui/button.ts";
import { loaded } from "../../ui/loaded.ts";
import { timeElement } from "../../ui/time.ts";
import { countText } from "../parts/count-text.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { canAdminister } from "../../client/permissions.ts";
import { commitHref } from "../routes.ts";
import { eraseProjectForm } from "./erase-project-form.ts";
import { eraseSubjectForm } from "./erase-subject-form.ts";
import { messages } from "./messages.ts";
import { erasures, runRetention, type Erasure, type Erasures } from "./resources.ts";

export function erasuresPage(context: PageContext): Page {
  const { view, pager, dialog } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const title = text("erasures");
  if (view.viewer && !canAdminister(view))
    return { title, body: html`<div class="panel"><p class="empty">${text("erasuresAdminOnly")}</p></div>` };

  const rows = (page: Erasures): TemplateResult =>
    html`<ul>
        ${repeat(
          page.nodes,
          ({ revision }) => revision,
          (erasure) => row(view, erasure),
        )}
      </ul>
      ${pager.footer(page, text("erasuresEmpty"))}`;
  return {
    title,
    hint: text("erasuresHint"),
    actions: view.viewer && [
      button(`${text("eraseSubject")}…`, () => dialog.open(eraseSubjectForm(context))),
      button(`${text("eraseProject")}…`, () => dialog.open(eraseProjectForm(context))),
    ],
    body: html`<div class="panel">
      ${retention(view)}${loaded(view, view.read(erasures(pager.request)), rows)}
    </div>`,
  };
}

function retention(view: View): unknown {
  const { data } = view.read(runRetention);
  if (!data) return nothing;
  const text = view.text(messages);
  const time = data.runRetentionDays?.toLocaleString(view.regionalLanguage, {
    style: "unit",
    unit: "day",
    unitDisplay: "long",
  });
  return html`<div class="header">
    <div class="lead">
      <h2 class="title">${time ? text("retentionSet", { time }) : text("retentionUnset")}</h2>
      <p class="hint">${text("retentionHint")}</p>
    </div>
  </div>`;
}

function row(view: View, erasure: Erasure): TemplateResult {
  const text = view.text(messages);
  const { revision, kind, projectKey, runs, changes, erasedBy, erasedAt, done } = erasure;
  const what =
    kind === "PROJECT" ? "erasureOfProject" : projectKey ? "erasureInProject" : "erasureEverywhere";
  const name = text(what, { project: projectKey ?? "" });
  const facts = [countText(view, "runs", runs), countText(view, "changes", changes), erasedBy];
  return html`<li class="row" aria-label=${name}>
    <div class="row-text">
      <div class="title-line">
        <a class="row-link label truncate" href=${commitHref(revision)}>${name}</a>
      </div>
      <p class="hint">${facts.join(" · ")} · ${timeElement(view, erasedAt)}</p>
    </div>
    <span class="badge ${done ? "good" : "accent"}">${text(done ? "erasureDone" : "erasureUnderWay")}</span>
  </li>`;
}
