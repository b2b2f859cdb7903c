import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import type { Draft } from "../../editing/draft.ts";
import { draftsLeftBy } from "../../editing/left-drafts.ts";
import type { Target } from "../../editing/target.ts";
import { messages as defaultsMessages } from "../../elements/defaults/messages.ts";
import { notice } from "../../ui/notice.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Link, Page } from "../parts/page.ts";
import { pathOf, scopeHref, sectionHref, snippetHref, type Tab } from "../routes.ts";
import { messages } from "./messages.ts";

/**
 * Leads back to the drafts that were left on other pages. Those of this page are marked by its elements, unless its
 * project or list has been deleted. Their texts are then shown here, to copy.
 */
export function unsavedElsewhere(view: View, { isGone }: Page, onDiscarded: () => void): unknown {
  const text = view.text(messages);
  const entry = (draft: Draft<object>): TemplateResult[] => {
    const { name, href } = editorOf(view, draft.target);
    const discard = (): void => {
      draft.discard();
      onDiscarded();
    };
    const isHere = href === pathOf(location.hash);
    if (isHere && !isGone) return [];
    const texts = Object.values(isHere ? (draft.write?.patch ?? {}) : {}).filter(
      (it) => typeof it === "string",
    );
    return [
      html`<li>
        <a href=${href}>${name}</a>
        <button type="button" class="button" aria-label="${view.t("discard")}: ${name}" @click=${discard}>
          ${view.t("discard")}
        </button>
        ${texts.map((typed) => html`<p class="quote" tabindex="0">${typed}</p>`)}
      </li>`,
    ];
  };
  const entries = draftsLeftBy(view).flatMap(entry);
  if (entries.length === 0) return nothing;
  return html`<div class="unsaved-elsewhere panel">
    ${notice(
      "warning",
      html`${text("unsavedElsewhere")}
        <ul>
          ${entries}
        </ul>`,
    )}
  </div>`;
}

function editorOf(view: View, target: Target<object>): Link {
  const text = view.text({ ...defaultsMessages, ...sharedMessages, ...messages });
  const { kind, project, list, task, blueprint, profile, snippet } = target.place ?? target.subject;
  const link = (href: string, ...names: (string | undefined)[]): Link => ({
    href,
    name: [...names, blueprint, profile, snippet].filter(Boolean).join(" › "),
  });
  if (snippet && !project) return link(snippetHref(snippet), text("snippets"));
  if (!project) {
    return kind === "profile"
      ? link(sectionHref("profiles"), text("globalProfiles"))
      : link(sectionHref("defaults"), text("globalDefaults"));
  }
  const inTab = (tab: Tab): Link => link(scopeHref({ project }, tab), project, text(tab), list);
  if (snippet) return inTab("snippets");
  if (kind === "list") return inTab("lists");
  if (kind !== "override") return inTab(profile ? "profiles" : "agents");
  const tab = task ? "settings" : "defaults";
  return link(scopeHref({ project, list, task }, tab), project, task ?? list, text(tab));
}
