import { includedKeys } from "@reins/prompt/includes";
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../base/view.ts";
import { affectsScope, type Resource } from "../../client/resource.ts";
import { IncludedSnippetDocument } from "./generated/included-snippet.ts";
import styles from "./included-snippets.css?inline";
import { messages } from "./messages.ts";

/** Each one is a request, and a pasted template may name hundreds. */
const MOST_SHOWN = 12;

interface TextInForce {
  exists: boolean;
  /** Null when it is hidden from this token. */
  text: string | null;
  isProjectText: boolean;
}

/** The snippets that a text includes. Each opens to its words in this project, and a key that names none is said to. */
export function includedSnippets(view: View, instructions: string, project: string | undefined): unknown {
  const text = view.text(messages);
  const keys = [...includedKeys(instructions)];
  if (keys.length === 0) return nothing;
  view.useStyles(styles);
  const more = keys.length - MOST_SHOWN;
  return html`<ul class="includes wide" aria-label=${text("includesTitle")}>
    ${repeat(keys.slice(0, MOST_SHOWN), String, (key) => entry(view, key, project))}
    ${more > 0 ? html`<li class="hint">${text("includesMore", { count: more })}</li>` : nothing}
  </ul>`;
}

function entry(view: View, key: string, project: string | undefined): TemplateResult {
  const text = view.text(messages);
  const { data } = view.read(textInForce(key, project));
  const name = html`<code>{{> ${key}}}</code>`;
  if (!data?.exists)
    return html`<li>
      ${name} ${data ? html`<span class="hint unknown">${text("includeUnknown")}</span>` : nothing}
    </li>`;
  return html`<li>
    <details>
      <summary>
        ${name} <span class="hint">${text(data.isProjectText ? "includeOwn" : "includeGlobal")}</span>
      </summary>
      <p class="quote" tabindex="0">${data.text ?? view.t("textHidden")}</p>
    </details>
  </li>`;
}

function textInForce(key: string, project: string | undefined): Resource<TextInForce> {
  return {
    key: ["includedSnippet", key, project],
    async load(send) {
      const { global, own } = await send(IncludedSnippetDocument, { key, project, inProject: !!project });
      // A project's text is kept, and not used, while its snippet isn't overridable.
      const used = (global?.overridable && own) || global;
      return { exists: !!used, text: used?.text ?? null, isProjectText: used === own };
    },
    affectedBy: (change) => change.kind === "SNIPPET" && affectsScope(change, { project }),
  };
}
