import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import promptStyles from "../../prompt/prompt-text.css?inline";
import { avatar, iconsNamed, type Icons } from "../../ui/avatar.ts";
import { chevron } from "../../ui/glyphs.ts";
import { messages as listingMessages } from "../../ui/listing/messages.ts";
import { loaded } from "../../ui/loaded.ts";
import { enumLabel } from "../../ui/enum-label.ts";
import { ExpandableRows } from "../../ui/expandable-rows.ts";
import { Pager } from "../../ui/pager.ts";
import panelPartStyles from "../../ui/panel-parts.css?inline";
import { titledPanel } from "../../ui/panel-parts.ts";
import { blueprintDetails } from "./blueprint-details.ts";
import styles from "./blueprints.css?inline";
import type { ReinsBlueprints } from "./blueprints.ts";
import { messages } from "./messages.ts";
import { catalog, catalogProblemList, type CatalogPage, type CatalogRow } from "./resources.ts";
import type { VersionChoice } from "./version-menus.ts";

export class BlueprintsBody extends ElementBody<ReinsBlueprints> {
  override readonly styles = [panelPartStyles, promptStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #rows = new ExpandableRows(this.view);
  /** By the agent's key. */
  readonly #versions = new Map<string, VersionChoice>();

  override render(): TemplateResult {
    const { view } = this;
    const reading = view.read(catalog({ ...this.#pager.request, locale: view.language }));
    return titledPanel(
      this.#text("catalogTitle"),
      this.#text("catalogHint"),
      this.#pager.searchBox(view.text(listingMessages)("searchAgents"), reading.data?.totalCount),
      loaded(view, reading, (page) => this.#list(page)),
    );
  }

  #list(page: CatalogPage): TemplateResult {
    const { view } = this;
    const icons = view.read(iconsNamed(page.nodes.map(({ icon }) => icon))).data;
    return html`${this.#problems("ERROR")}${this.#problems("WARNING")}
      <ul aria-label=${view.text(listingMessages)("agents")}>
        ${repeat(
          page.nodes,
          ({ key }) => key,
          (agent) => this.#row(agent, icons),
        )}
      </ul>
      ${this.#pager.footer(page, view.text(listingMessages)("noAgents"))}`;
  }

  #problems(severity: "ERROR" | "WARNING"): unknown {
    const problems =
      this.view.read(catalogProblemList).data?.filter((problem) => problem.severity === severity) ?? [];
    if (problems.length === 0) return nothing;
    const title = this.#text(`catalog.${severity}`);
    return html`<details class="faults ${severity}" ?open=${severity === "ERROR"}>
      <summary class="label">${chevron}${title}<span class="badge">${problems.length}</span></summary>
      <ul tabindex="0" aria-label=${title}>
        ${problems.map(
          ({ path, line, message }) =>
            html`<li>
              <code>${path}${line && `:${line}`}</code>
              <p>${message}</p>
            </li>`,
        )}
      </ul>
    </details>`;
  }

  #row(agent: CatalogRow, icons: Icons | undefined): TemplateResult {
    const { view } = this;
    const { key, online, source } = agent;
    const choose = (choice: VersionChoice): void => {
      this.#versions.set(key, choice);
      view.update();
    };
    const status = online ? "catalogOnline" : source === "FILE" ? "catalogBroken" : "catalogOffline";
    return this.#rows.row({
      key,
      name: agent.name,
      icon: avatar(agent, icons),
      hint: agent.description,
      aside: html`${enumLabel(view, messages, "source", source)}
        <span class="badge ${online ? "good" : "bad"}">${this.#text(status)}</span>`,
      details: () => blueprintDetails(view, agent, this.#versions.get(key) ?? {}, choose),
    });
  }
}
