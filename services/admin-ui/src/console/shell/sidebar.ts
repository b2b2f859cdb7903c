import { html, nothing, type TemplateResult } from "lit";
import { glyph } from "../../ui/glyphs.ts";
import type { PageContext } from "../pages/page.ts";
import { catalogProblems, lists, projects, type Entry } from "../pages/resources.ts";
import { href, hrefOf, type Route } from "../routes.ts";

/** The pages themselves reach the rest. */
const FIRST_FEW = { first: 12, after: null, search: null };

const grid = glyph("M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z");
const sliders = glyph("M2.5 5h11M2.5 11h11M6 3v4M10 9v4");
const triangle = glyph("M8 2.5 14 13H2zM8 6.75V9M8 11v.01");
const folder = glyph("M2 4.5a1 1 0 0 1 1-1h3L7.5 5H13a1 1 0 0 1 1 1v5.5a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z");

/** `path` holds the addresses of the open page and of those above it. */
export function sidebarLinks({ view, text }: PageContext, route: Route, path: string[]): TemplateResult {
  const problemCount = view.read(catalogProblems).data?.length;
  const open = "project" in route ? route.project : undefined;
  const someProjects = view.read(projects(FIRST_FEW, "sidebar")).data?.nodes ?? [];
  const someLists =
    someProjects.some(({ key }) => key === open) && open
      ? (view.read(lists(open, FIRST_FEW, "sidebar")).data?.nodes ?? [])
      : [];

  const listed = [
    href(),
    hrefOf({}),
    href("problems"),
    ...[...someProjects, ...someLists].map((entry) => entry.href),
  ];
  const current = path.findLast((address) => listed.includes(address));
  const link = (address: string, icon: unknown, label: string, extra: unknown = nothing): TemplateResult =>
    html`<a class="link" href=${address} aria-current=${address === current}>
      ${icon}<span class="truncate">${label}</span>${extra}
    </a>`;
  const listLink = (list: Entry): TemplateResult => html`<li>${link(list.href, nothing, list.name)}</li>`;
  const projectLink = (project: Entry): TemplateResult =>
    html`<li>
      ${link(project.href, folder, project.name)}
      ${
        project.key === open
          ? html`<ul class="nested">
              ${someLists.map(listLink)}
            </ul>`
          : nothing
      }
    </li>`;

  const count = html`<span class="badge warning">${problemCount}</span>`;
  return html`<div>
      ${link(href(), grid, text("projects"))} ${link(hrefOf({}), sliders, view.t("globalDefaults"))}
      ${problemCount ? link(href("problems"), triangle, text("problems"), count) : nothing}
    </div>
    ${
      someProjects.length > 0
        ? html`<ul class="tree">
            ${someProjects.map(projectLink)}
          </ul>`
        : nothing
    }`;
}
