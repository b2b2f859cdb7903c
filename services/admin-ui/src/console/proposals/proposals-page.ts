import { html } from "lit";
import { messages as elementMessages } from "../../elements/proposals/messages.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { sectionHref } from "../routes.ts";

const COMMIT_HREF = `${sectionHref("history")}?revision={revision}`;

export function proposalsPage({ view }: PageContext): Page {
  const text = view.text(sharedMessages);
  return {
    title: text("proposals"),
    actions: html`<a class="button" href=${sectionHref("review-rules")}>${text("review-rules")}</a>`,
    body: html`<reins-proposals class="alone"></reins-proposals>`,
  };
}

export function proposalPage({ view }: PageContext, number: string): Page {
  return {
    title: view.text(elementMessages)("proposalsNumbered", { number }),
    breadcrumbs: [{ name: view.text(sharedMessages)("proposals"), href: sectionHref("proposals") }],
    body: html`<reins-proposals .proposal=${number} commit-href=${COMMIT_HREF}></reins-proposals>`,
  };
}
