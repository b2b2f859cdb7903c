import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { draftOf } from "../../editing/draft-of.ts";
import type { Draft } from "../../editing/draft.ts";
import { saveForm } from "../../fields/save-form.ts";
import { draftButton } from "../../fields/draft-buttons.ts";
import { proposedMark } from "../../proposing/proposed-mark.ts";
import { messages } from "./messages.ts";
import type { OwnText } from "./own-text-target.ts";
import type { ProjectSnippet } from "./resources.ts";
import { snippetTextBox } from "./text-box.ts";

export function snippetRow(view: View, { key, inherited, target }: ProjectSnippet): TemplateResult {
  const { readonly } = view;
  const text = view.text(messages);
  const draft = draftOf(view, target, "onSubmit");
  const isOwn = draft.fields.text !== null;
  const id = `snippet-${encodeURIComponent(key)}`;
  const placeholder = isOwn ? text("snippetEmpty") : (inherited ?? text("snippetHidden"));

  const field = html`<div class="field" part="field">
    <div class="lead">
      <div class="title-line">
        <label class="label" id="${id}-label" for=${id}><slot name=${key}>${key}</slot></label>
        <span class="badge ${isOwn ? "accent" : ""}">${text(isOwn ? "snippetOwn" : "snippetInherited")}</span>
        ${proposedMark(view, target.subject)}
      </div>
      <div class="hint" id="${id}-hint"><slot name="${key}:hint"></slot></div>
    </div>
    ${readonly ? nothing : switchButton(view, draft, inherited)}
    ${snippetTextBox({ view, draft, readonly }, { id, placeholder, whenEmpty: null })}
    ${
      // An empty box already shows the inherited text, as its placeholder.
      isOwn && inherited
        ? html`<div class="inherited wide">
            <span class="hint">${text("snippetReplaces")}</span>
            <p class="quote" tabindex="0">${inherited}</p>
          </div>`
        : nothing
    }
  </div>`;
  return html`<li class="snippet" part="row" aria-labelledby="${id}-label">
    ${saveForm(view, { drafts: [draft], readonly }, field)}
  </li>`;
}

/** Goes back to the inherited text, or copies it into the box. Neither is stored before Save. */
function switchButton(view: View, draft: Draft<OwnText>, inherited: string | null): unknown {
  const text = view.text(messages);
  if (draft.fields.text !== null)
    return draftButton(view, draft, text("snippetInherit"), () => draft.edit("text", null));
  return inherited
    ? draftButton(view, draft, text("snippetAdapt"), () => draft.edit("text", inherited))
    : nothing;
}
