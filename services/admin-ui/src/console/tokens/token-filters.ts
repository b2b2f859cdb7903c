import { html, type TemplateResult } from "lit";
import { allPages } from "../../client/paging.ts";
import type { Resource } from "../../client/resource.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { filterMenu } from "../../ui/filter-menu.ts";
import { messages as sharedMessages } from "../parts/messages.ts";
import type { PageContext } from "../parts/page.ts";
import { ProjectKeysDocument, type Role, type TokenState } from "./generated/tokens.ts";
import { messages } from "./messages.ts";
import { ROLES } from "./role-options.ts";

export interface TokenFilter {
  role?: Role;
  project?: string;
  state?: TokenState;
}

const STATES = { ACTIVE: "active", EXPIRED: "expired", REVOKED: "revoked" } as const;

/** By key, as a token's row names them. */
export const projectKeys: Resource<string[]> = {
  key: ["consoleProjectKeys"],
  async load(send) {
    const projects = await allPages(async (after) => (await send(ProjectKeysDocument, { after })).projects);
    return projects.map(({ key }) => key);
  },
  affectedBy: ({ kind }) => kind === "PROJECT",
};

/** What the address asks for. A role or a state that there isn't is passed over. */
export function tokenFilter({ filters }: PageContext): TokenFilter {
  const state = filters.get("state");
  return {
    role: ROLES.find((role) => role === filters.get("role")),
    project: filters.get("project") || undefined,
    state: Object.hasOwn(STATES, state) ? (state as TokenState) : undefined,
  };
}

export function filterBar(context: PageContext): TemplateResult {
  const { view, pager, filters } = context;
  const text = view.text(messages);
  const filter = tokenFilter(context);
  const menu = (name: keyof TokenFilter, options: [string, string][]): TemplateResult =>
    filterMenu({
      label: text(`filter.${name}`),
      all: text(`any.${name}`),
      options,
      chosen: filter[name] ?? "",
      onChoose(value) {
        filters.set(name, value);
        pager.toFirstPage();
      },
    });
  // A token outlives its project, so the address may name one that is gone.
  const keys = new Set(view.read(projectKeys).data);
  if (filter.project) keys.add(filter.project);

  return html`<div class="header token-filters">
    ${pager.searchBox(text("searchTokens"), Infinity)}
    ${menu(
      "role",
      ROLES.map((role) => [role, enumLabel(view, sharedMessages, "role", role)]),
    )}
    ${menu(
      "project",
      [...keys].map((key) => [key, key]),
    )}
    ${menu(
      "state",
      Object.entries(STATES).map(([state, label]) => [state, text(label)]),
    )}
  </div>`;
}
