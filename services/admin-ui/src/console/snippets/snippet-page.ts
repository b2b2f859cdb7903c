import { includeOf } from "@reins/prompt/includes";
import { html, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import type { View } from "../../base/view.ts";
import { draftOf } from "../../editing/draft-of.ts";
import type { Target } from "../../editing/target.ts";
import { snippetTextBox } from "../../elements/snippets/text-box.ts";
import { switchRow } from "../../fields/dialog-rows.ts";
import { saveForm } from "../../fields/save-form.ts";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { loaded } from "../../ui/loaded.ts";
import { loadedWithin, titledPanel } from "../../ui/panel-parts.ts";
import { CopyBox } from "../parts/copy-box.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { canEditGlobally } from "../../client/permissions.ts";
import { placeList } from "../parts/place-list.ts";
import { sectionHref, SNIPPET_TABS, snippetHref, type SnippetTab } from "../routes.ts";
import { messages } from "./messages.ts";
import { snippetTarget, usageOf, type SnippetFields } from "./resources.ts";
import { actionsButton } from "./snippet-actions.ts";

/** The page of a snippet, also of one that isn't stored yet. */
export function snippetPage(context: PageContext, key: string, tab: SnippetTab): Page {
  const { view } = context;
  const text = view.text({ ...sharedMessages, ...messages });
  const list = sectionHref("snippets");
  const reading = view.read(snippetTarget(key));
  const revision = reading.data?.stored.revision;
  return {
    title: key,
    hint: revision === 0 ? text("notStored") : undefined,
    breadcrumbs: [{ name: text("snippets"), href: list }],
    tabs: SNIPPET_TABS.map((to) => ({ name: text(to), href: snippetHref(key, to), isOpen: to === tab })),
    actions: revision ? actionsButton(context, key, list) : undefined,
    body: keyed(
      key,
      tab === "history"
        ? html`<reins-history .snippet=${key}></reins-history>`
        : html`<div class="columns snippet-page">
            <div class="panel">${loaded(view, reading, (target) => editor(view, target))}</div>
            ${usagePanel(view, key)}
          </div>`,
    ),
  };
}

function editor(view: View, target: Target<SnippetFields>): TemplateResult {
  const text = view.text(messages);
  const draft = draftOf(view, target, "onSubmit");
  const isHidden = !!view.viewer?.hidePrompts;
  const readonly = isHidden || !canEditGlobally(view);
  const placeholder = isHidden ? view.t("textHidden") : "";
  const fields = html`<div class="field">
      <div class="wide">
        <div class="title-line">
          <label class="label" for="text">${text("text")}</label>${proposedMark(view, target.subject, "text")}
        </div>
        <p class="hint" id="text-hint">
          ${text("textHint", { variable: "{name}", include: includeOf("key") })}
        </p>
      </div>
      ${snippetTextBox({ view, draft, readonly }, { id: "text", placeholder, whenEmpty: "" })}
    </div>
    <fieldset ?disabled=${readonly}>
      ${switchRow(view, {
        id: "overridable",
        label: text("overridable"),
        hint: text("overridableHint"),
        mark: proposedMark(view, target.subject, "overridable"),
        value: draft.fields.overridable,
        onChange: (isOn) => draft.edit("overridable", isOn),
      })}
    </fieldset>`;
  return saveForm(view, { drafts: [draft], readonly }, fields);
}

function usagePanel(view: View, key: string): TemplateResult {
  const text = view.text(messages);
  const places = loadedWithin(view, view.read(usageOf(key)), ({ usedBy, usedByCount }) =>
    usedByCount > 0 ? placeList(view, usedBy, usedByCount) : html`<p class="empty">${text("unused")}</p>`,
  );
  // Kept from render to render, so that it goes on saying "Copied".
  const { copyBox } = view.listeners.use(`include ${key}`, () => ({
    copyBox: new CopyBox(view, includeOf(key)),
    release() {},
  }));
  return titledPanel(text("usage"), text("usageHint"), undefined, [copyBox.render(text("include")), places]);
}
