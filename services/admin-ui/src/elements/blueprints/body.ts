import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { ElementBody } from "../../base/element-body.ts";
import promptStyles from "../../prompt/prompt-text.css?inline";
import { avatar, iconsNamed, type Icons } from "../../ui/avatar.ts";
import { chevron } from "../../ui/glyphs.ts";
import { loaded } from "../../ui/loaded.ts";
import { named } from "../../ui/named.ts";
import { OpenRows } from "../../ui/open-rows.ts";
import { Pager } from "../../ui/pager.ts";
import readingStyles from "../../ui/reading.css?inline";
import { titledPanel } from "../../ui/reading.ts";
import { blueprintDetails } from "./blueprint-details.ts";
import styles from "./blueprints.css?inline";
import type { ReinsBlueprints } from "./blueprints.ts";
import { messages } from "./messages.ts";
import { catalog, catalogFaults, type CatalogPage, type Entry } from "./resources.ts";

export class BlueprintsBody extends ElementBody<ReinsBlueprints> {
  override readonly styles = [readingStyles, promptStyles, styles];

  readonly #text = this.view.text(messages);
  readonly #pager = new Pager(this.view);
  readonly #rows = new OpenRows(this.view);
  /** By key, for the agents of which an earlier version is shown. */
  readonly #versions = new Map<string, string | undefined>();

  override render(): TemplateResult {
    const { view } = this;
    const reading = view.read(catalog({ ...this.#pager.request, locale: view.language }));
    return titledPanel(
      this.#text("catalogTitle"),
      this.#text("catalogHint"),
      this.#pager.searchBox(view.t("searchAgents"), reading.data?.totalCount),
      loaded(view, reading, (page) => this.#list(page)),
    );
  }

  #list(page: CatalogPage): TemplateResult {
    const { view } = this;
    const icons = view.read(iconsNamed(page.nodes.map(({ icon }) => icon))).data;
    return html`${this.#faults("ERROR")}${this.#faults("WARNING")}
      <ul aria-label=${view.t("agents")}>
        ${repeat(
          page.nodes,
          ({ key }) => key,
          (entry) => this.#row(entry, icons),
        )}
      </ul>
      ${this.#pager.footer(page, view.t("noAgents"))}`;
  }

  #faults(severity: "ERROR" | "WARNING"): unknown {
    const faults = this.view.read(catalogFaults).data?.filter((fault) => fault.severity === severity) ?? [];
    if (faults.length === 0) return nothing;
    const title = this.#text(`catalog.${severity}`);
    return html`<details class="faults ${severity}" ?open=${severity === "ERROR"}>
      <summary class="label">${chevron}${title}<span class="badge">${faults.length}</span></summary>
      <ul tabindex="0" aria-label=${title}>
        ${faults.map(
          ({ path, line, message }) =>
            html`<li>
              <code>${path}${line && `:${line}`}</code>
              <p>${message}</p>
            </li>`,
        )}
      </ul>
    </details>`;
  }

  #row(entry: Entry, icons: Icons | undefined): TemplateResult {
    const { view } = this;
    const { key, online, source } = entry;
    const showVersion = (version: string | undefined): void => {
      this.#versions.set(key, version);
      view.update();
    };
    const status = online ? "catalogOnline" : source === "FILE" ? "catalogBroken" : "catalogOffline";
    return this.#rows.row({
      key,
      name: entry.name,
      icon: avatar(entry, icons),
      hint: entry.description,
      aside: html`${named(view, messages, "source", source)}
        <span class="badge ${online ? "good" : "bad"}">${this.#text(status)}</span>`,
      details: () => blueprintDetails(view, entry, this.#versions.get(key), showVersion),
    });
  }
}
