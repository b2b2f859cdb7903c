import { html, unsafeCSS, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { baseStyles, ReinsElement } from "../../base/reins-element.ts";
import type { MenuOption } from "../../fields/menu.ts";
import { modelsOnOffer } from "../../fields/model-menu.ts";
import promptStyles from "../../prompt/prompt-text.css?inline";
import { iconsNamed } from "../../ui/avatar.ts";
import { both, loaded, missingAttribute } from "../../ui/loaded.ts";
import { Pager } from "../../ui/pager.ts";
import styles from "./agent-profiles.css?inline";
import { agentRow } from "./agent-row.ts";
import { projectAgents, type AgentPage } from "./project-agents.ts";

/**
 * A project's agents: which are on, and the model and instructions of each.
 *
 * @element reins-agent-profiles
 * @fires reins-change - The person changed a field.
 * @fires reins-saved - The server stored a change.
 * @fires reins-error - Loading or saving failed.
 */
export class ReinsAgentProfiles extends ReinsElement {
  static override styles = [baseStyles, unsafeCSS(promptStyles), unsafeCSS(styles)];

  /** The project's key. */
  @property() project?: string;
  /** Shows these agents alone: their keys as an array, or separated by commas. */
  @property() agents?: string | readonly string[];

  readonly #pager = new Pager(this.view);
  readonly #expanded = new Set<string>();
  #listed?: string;

  protected override renderContent(): TemplateResult {
    const { view, project } = this;
    const keys = keysIn(this.agents);
    this.#startOverIfChanged(JSON.stringify([project, keys]));
    const agents = project ? view.read(projectAgents(project, keys, this.#pager.request)) : undefined;

    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <div class="lead">
          <h2 class="title" id="title" part="title">${view.t("agents")}</h2>
          <p class="hint">${view.t("agentsHint")}</p>
        </div>
        ${this.#pager.searchBox(view.t("searchAgents"), agents?.data?.totalCount)}
      </div>
      ${
        agents
          ? loaded(view, both(agents, view.read(modelsOnOffer)), ([page, models]) => this.#rows(page, models))
          : missingAttribute(view, "project")
      }
    </div>`;
  }

  #rows(page: AgentPage, models: MenuOption[]): TemplateResult {
    const { view } = this;
    const icons = view.read(iconsNamed(page.nodes.map(({ blueprint }) => blueprint.icon))).data;
    const rows = repeat(
      page.nodes,
      ({ project, blueprint }) => `${project}\n${blueprint.key}`,
      (agent) => {
        const { key } = agent.blueprint;
        return agentRow(view, agent, {
          models,
          icons,
          expanded: this.#expanded.has(key),
          onToggle: () => this.#toggle(key),
        });
      },
    );
    return html`<ul>
        ${rows}
      </ul>
      ${this.#pager.footer(page, view.t("noAgents"))}`;
  }

  #toggle(key: string): void {
    if (!this.#expanded.delete(key)) this.#expanded.add(key);
    this.requestUpdate();
  }

  /** Compared by content, since frameworks pass a new array on every render. */
  #startOverIfChanged(listed: string): void {
    if (listed === this.#listed) return;
    this.#listed = listed;
    this.#pager.reset();
    this.#expanded.clear();
  }
}

function keysIn(agents: ReinsAgentProfiles["agents"]): string[] | undefined {
  if (!agents) return undefined;
  return typeof agents === "string"
    ? agents
        .split(",")
        .map((key) => key.trim())
        .filter(Boolean)
    : [...agents];
}
