import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { catalogProblemList } from "../../elements/blueprints/resources.ts";
import { messages as defaultsMessages } from "../../elements/defaults/messages.ts";
import { reviewState } from "../../proposing/review-state.ts";
import { glyph } from "../../ui/glyphs.ts";
import { canAdminister } from "../../client/permissions.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { Link, Page } from "../parts/page.ts";
import { HOME, scopeHref, sectionHref, type Route, type Section } from "../routes.ts";
import { firstProjects } from "../scopes/resources.ts";
import { messages } from "./messages.ts";

const bars = glyph("M3 13.5v-4M8 13.5v-11M13 13.5v-7");
const GLYPHS: Record<Section, TemplateResult> = {
  projects: glyph("M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z"),
  proposals: glyph(
    "M4 5.5a1.75 1.75 0 1 0 0-3.5 1.75 1.75 0 0 0 0 3.5V14M12 10.5a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5V5.75a2 2 0 0 0-2-2H8M9.5 2 7.75 3.75 9.5 5.5",
  ),
  "review-rules": glyph(
    "M8 1.75 2.75 3.75v4c0 3 2 5.25 5.25 6.5 3.25-1.25 5.25-3.5 5.25-6.5v-4zM5.75 8l1.5 1.5 3-3.25",
  ),
  runs: glyph("M1.75 8h2.75l2-5 3 10 2-5h2.75"),
  history: glyph("M2.3 9A5.8 5.8 0 1 0 3 5M2.5 2.25V5.5h3.25M8 5.25V8l2 1.25"),
  catalog: glyph("M3 12.5v-9A1.5 1.5 0 0 1 4.5 2H13v12H4.5a1.5 1.5 0 0 1 0-3H13"),
  defaults: glyph("M2.5 5h11M2.5 11h11M6 3v4M10 9v4"),
  profiles: glyph("M8 2 2 5.25 8 8.5l6-3.25zM2 8.25l6 3.25 6-3.25M2 11l6 3.25L14 11"),
  snippets: glyph(
    "M5.5 2.5C3 2.5 5 8 2.25 8 5 8 3 13.5 5.5 13.5M10.5 2.5c2.5 0 .5 5.5 3.25 5.5C11 8 13 13.5 10.5 13.5M7.25 6.25 9 8 7.25 9.75",
  ),
  models: glyph("M8 1.75 2.5 4.75v6.5l5.5 3 5.5-3v-6.5zM2.75 5 8 8l5.25-3M8 8v6"),
  tokens: glyph("M5.25 8a2.75 2.75 0 1 0 0 5.5 2.75 2.75 0 0 0 0-5.5M7.25 8.75 13 3M11 5l2 2"),
  webhooks: glyph("M14 2 2 6.75l4.75 2.5L9.25 14zM14 2 6.75 9.25"),
  erasures: glyph("M6.25 13.25 2.25 9.25 9 2.5l4.75 4.75-6 6zM5.5 6l4.75 4.75M7.75 13.25h6"),
  explorer: glyph("M5 4.5 1.75 8 5 11.5M11 4.5 14.25 8 11 11.5M9 3 7 13"),
};

export function sidebarLinks(view: View, route: Route, page: Page): TemplateResult {
  const text = view.text({ ...sharedMessages, ...messages });
  const openSection = ["snippet", "webhook", "proposal"].includes(route.page) ? `${route.page}s` : route.page;
  const section = (to: Section, name = text(to), extra?: unknown): TemplateResult =>
    link({ name, href: sectionHref(to) }, openSection === to, GLYPHS[to], extra);

  return html`<ul>
      <li>${link({ name: text("overview"), href: HOME }, route.page === "overview", bars)}</li>
      <li>${section("projects")}</li>
      <li>${projectLinks(view, route, page)}</li>
      <li>${section("proposals", text("proposals"), proposalBadge(view))}</li>
      <li>${section("runs")}</li>
      <li>${section("history")}</li>
    </ul>
    <p class="hint group" id="everywhere">${text("everywhere")}</p>
    <ul aria-labelledby="everywhere">
      <li>${section("catalog", text("catalog"), problemBadge(view))}</li>
      <li>${section("defaults", view.text(defaultsMessages)("globalDefaults"))}</li>
      <li>${section("profiles", text("globalProfiles"))}</li>
      <li>${section("snippets")}</li>
      <li>${section("models")}</li>
      ${canAdminister(view) ? html`<li>${section("review-rules")}</li>` : nothing}
      ${canAdminister(view) ? html`<li>${section("tokens")}</li>` : nothing}
      ${canAdminister(view) ? html`<li>${section("webhooks")}</li>` : nothing}
      ${canAdminister(view) ? html`<li>${section("erasures")}</li>` : nothing}
      <li>${section("explorer")}</li>
    </ul>`;
}

function projectLinks(view: View, route: Route, { breadcrumbs, title }: Page): TemplateResult {
  const { nodes = [], totalCount = 0 } = view.read(firstProjects).data ?? {};
  const open = route.page === "scope" ? scopeHref({ project: route.scope.project }) : undefined;
  const links: Link[] = [...nodes];
  const isFurtherOn = open && totalCount > nodes.length && !nodes.some(({ href }) => href === open);
  if (isFurtherOn) links.push({ name: breadcrumbs?.[1]?.name ?? title, href: open });
  const count = totalCount - links.length;
  if (count > 0)
    links.push({ name: view.text(messages)("moreProjects", { count }), href: sectionHref("projects") });

  return html`<ul class="nested">
    ${links.map((project) => html`<li>${link(project, project.href === open)}</li>`)}
  </ul>`;
}

function proposalBadge(view: View): unknown {
  const count = view.read(reviewState).data?.proposals.totalCount;
  if (!count) return nothing;
  const label = view.text(messages)("proposalCount", { count });
  return html`<span class="badge accent" role="img" aria-label=${label} title=${label}>${count}</span>`;
}

function problemBadge(view: View): unknown {
  const count = view.read(catalogProblemList).data?.length;
  if (!count) return nothing;
  const label = view.text(messages)("problemCount", { count });
  return html`<span class="badge warning" role="img" aria-label=${label} title=${label}>${count}</span>`;
}

function link({ name, href }: Link, isOpen: boolean, icon?: unknown, extra?: unknown): TemplateResult {
  return html`<a class="link" href=${href} aria-current=${isOpen ? "true" : nothing}>
    ${icon}<span class="truncate">${name}</span>${extra}
  </a>`;
}
