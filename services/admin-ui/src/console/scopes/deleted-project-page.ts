import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { keyOf, scopeHref, sectionHref, type ProjectScope, type Tab } from "../routes.ts";
import { messages } from "./messages.ts";
import { tabContent } from "./tab-content.ts";

const LASTING_TABS: Tab[] = ["runs", "history"];

/** What is left of a deleted project, or of a list or a task in it. Any other tab leads to those that are left. */
export function deletedProjectPage(
  context: PageContext,
  scope: ProjectScope,
  tab: Tab,
  failure: unknown,
): Page {
  const text = context.view.text({ ...sharedMessages, ...messages });
  const { project, list, task } = scope;
  const inProject = { name: project, href: scopeHref({ project }, "history") };
  return {
    title: keyOf(scope),
    hint: text("projectWasDeleted"),
    breadcrumbs: [
      { name: text("projects"), href: sectionHref("projects") },
      ...(list || task ? [inProject] : []),
    ],
    tabs: LASTING_TABS.map((to) => ({ name: text(to), href: scopeHref(scope, to), isOpen: to === tab })),
    isGone: true,
    body: LASTING_TABS.includes(tab) ? tabContent(context, scope, tab) : failure,
  };
}
