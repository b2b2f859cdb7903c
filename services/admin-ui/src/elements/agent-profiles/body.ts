import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import { modelsIn, type Models } from "../../fields/models.ts";
import { lockedBy } from "../../locks/field-lock.ts";
import { adminOnlyBy } from "../../locks/admin-only.ts";
import promptStyles from "../../prompt/prompt-text.css?inline";
import { iconsNamed } from "../../ui/avatar.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import { both, loaded, missingAttribute } from "../../ui/loaded.ts";
import { Pager } from "../../ui/pager.ts";
import styles from "./agent-profiles.css?inline";
import { agentRow } from "./agent-row.ts";
import { messages } from "./messages.ts";
import { projectAgents, type AgentPage } from "./project-agents.ts";
import type { ReinsAgentProfiles } from "./agent-profiles.ts";

export class AgentProfilesBody extends ElementBody<ReinsAgentProfiles> {
  override readonly styles = [promptStyles, styles];

  readonly #pager = new Pager(this.view);
  readonly #expanded = new Set<string>();
  /** By agent, whether the person has chosen to propose its changes. */
  readonly #proposing = new Map<string, boolean>();
  #filterJson?: string;

  override render(): TemplateResult {
    const { view } = this;
    const { project } = this.host;
    const text = view.text(messages);
    const keys = keysIn(this.host.agents);
    this.#resetIfChanged(JSON.stringify([project, keys]));
    const agents = project
      ? view.read(projectAgents(project, keys, { ...this.#pager.request, locale: view.language }))
      : undefined;
    const models = project ? view.read(modelsIn(project)) : {};
    const switchesLockedBy = project && agents?.data && adminOnlyBy(view, project, "/enabled");

    return html`<div class="panel" part="panel" role="group" aria-labelledby="title">
      <div class="header" part="header">
        <div class="lead">
          <h2 class="title" id="title" part="title">${view.text(listingMessages)("agents")}</h2>
          <p class="hint">${text("agentsHint")} ${models.data?.allowed && view.t("modelsLimited")}</p>
          ${switchesLockedBy && lockedBy(view, switchesLockedBy, text("onOff"))}
        </div>
        ${this.#pager.searchBox(view.text(listingMessages)("searchAgents"), agents?.data?.totalCount)}
      </div>
      ${
        agents
          ? loaded(view, both(agents, models), ([page, offered]) =>
              this.#rows(page, offered, !!switchesLockedBy),
            )
          : missingAttribute(view, "project")
      }
    </div>`;
  }

  #rows(page: AgentPage, models: Models, isSwitchLocked: boolean): TemplateResult {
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
          isSwitchLocked,
          expanded: this.#expanded.has(key),
          proposeChoice: this.#proposing.get(key),
          onExpand: () => this.#toggle(key),
          onProposeChoice: (wantsToPropose) => {
            this.#proposing.set(key, wantsToPropose);
            view.update();
          },
        });
      },
    );
    return html`<ul>
        ${rows}
      </ul>
      ${this.#pager.footer(page, view.text(listingMessages)("noAgents"))}`;
  }

  #toggle(key: string): void {
    if (!this.#expanded.delete(key)) this.#expanded.add(key);
    this.view.update();
  }

  /** Compared by content, since frameworks pass a new array on every render. */
  #resetIfChanged(filterJson: string): void {
    if (filterJson === this.#filterJson) return;
    this.#filterJson = filterJson;
    this.#pager.reset();
    this.#expanded.clear();
    this.#proposing.clear();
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
