import { html } from "lit";
import { latestRunOf } from "../../elements/run-stats/latest-run.ts";
import type { RunStatsLinks } from "../../elements/run-stats/run-stats.ts";
import { loaded } from "../../ui/loaded.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Page, PageContext } from "../parts/page.ts";
import { commitHref, runsHref, sectionHref } from "../routes.ts";
import { projectsPage } from "../scopes/projects-page.ts";
import { firstProjects } from "../scopes/resources.ts";
import { firstRunPage } from "./first-run-page.ts";

const LINKS: RunStatsLinks = {
  runs: ({ failed, ...selection }) => runsHref({ ...selection, failed: failed && "true" }),
  commit: commitHref,
  prices: sectionHref("models"),
};

/** The statistics, or while there are no runs, what to do next. */
export function overviewPage(context: PageContext): Page {
  const { view } = context;
  const title = view.text(sharedMessages)("overview");
  const latestRun = view.read(latestRunOf());
  if (latestRun.data?.startedAt)
    return { title, body: html`<reins-run-stats class="alone" .links=${LINKS}></reins-run-stats>` };

  const projects = view.read(firstProjects);
  if (!latestRun.data || !projects.data) {
    const error = latestRun.error ?? projects.error;
    return { title, body: html`<div class="panel">${loaded(view, { error }, String)}</div>` };
  }
  const [project] = projects.data.nodes;
  return project ? { title, ...firstRunPage(view, project.scope) } : projectsPage(context);
}
