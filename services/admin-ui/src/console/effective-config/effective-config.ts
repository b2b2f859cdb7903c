import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Body } from "../../base/lazy-element.ts";
import { ReinsElement } from "../../base/reins-element.ts";
import type { Scope } from "../../client/resource.ts";
import promptStyles from "../../prompt/prompt-text.css?inline";
import { avatar, iconsNamed } from "../../ui/avatar.ts";
import { button } from "../../ui/button.ts";
import { chevron } from "../../ui/glyphs.ts";
import { loaded } from "../../ui/loaded.ts";
import { notice } from "../../ui/notice.ts";
import { consoleText, type ConsoleText } from "../messages.ts";
import { consoleStyles } from "../styles.ts";
import { candidatesFor, layerName, modelCascade } from "./cascade.ts";
import styles from "./effective-config.css?inline";
import { colorOf, effectiveConfigOf, type Config } from "./resource.ts";
import { sampleQuery } from "./sample-query.ts";

const OPENING_LENGTH = 160;

/** The live result of the cascade for a scope, and where each value came from. */
export class ConsoleEffectiveConfig extends ReinsElement {
  static override styles = consoleStyles(promptStyles, styles);

  @property() project?: string;
  @property() list?: string;
  @property() task?: string;
  @state() private copiedQuery?: string;
  @state() private wholePrompt = false;

  get #text(): ConsoleText {
    return consoleText(this.view.language);
  }

  protected override loadBody(): Promise<Body> {
    return Promise.resolve({ styles: [], render: () => this.#content() });
  }

  #content(): TemplateResult {
    const { view, project, list, task } = this;
    const text = this.#text;
    const scope = { project, list, task };
    return html`<div class="panel" role="group" aria-labelledby="title">
      <div class="header">
        <div class="lead">
          <div class="title-line">
            <h2 class="title" id="title">${text("effectiveConfig")}</h2>
            ${view.store?.connection === "live" ? html`<span class="status live">${text("live")}</span>` : nothing}
          </div>
          <p class="hint">${text("effectiveConfigHint")}</p>
        </div>
      </div>
      ${loaded(view, view.read(effectiveConfigOf(scope)), (config) => [
        this.#warnings(config),
        this.#agent(config),
        this.#model(config, scope),
        this.#prompt(config),
        this.#query(sampleQuery(scope)),
      ])}
    </div>`;
  }

  #warnings({ enabled, problems }: Config): TemplateResult[] {
    const warnings = [
      ...(enabled ? [] : [this.#text("agentOff")]),
      ...problems.map(({ message }) => message),
    ];
    return warnings.map((warning) => notice("warning", warning));
  }

  #agent(config: Config): TemplateResult {
    const { view } = this;
    const { agent } = config;
    const picture =
      agent &&
      avatar(
        { ...agent, color: view.read(colorOf(agent.blueprintKey)).data },
        view.read(iconsNamed([agent.icon])).data,
      );
    return html`<div class="field">
      ${this.#caption(view.t("agent"), config, "/agent")}
      <p class="result ${agent ? "" : "hint"}">${picture}${agent?.name ?? this.#text("noAgent")}</p>
    </div>`;
  }

  #model(config: Config, scope: Scope): TemplateResult {
    return html`<div class="field">
      ${this.#caption(this.view.t("model"), config, "/model")}
      <p class="result ${config.model ? "" : "hint"}" role="status" aria-label=${this.view.t("model")}>
        ${config.model ?? this.#text("noModel")}
      </p>
      ${modelCascade(this.#text, config, scope)}
    </div>`;
  }

  #caption(label: string, config: Config, path: string): TemplateResult {
    const text = this.#text;
    const winner = candidatesFor(config, path).find(({ used }) => used);
    return html`<div class="caption">
      <h3 class="label">${label}</h3>
      ${winner ? html`<p class="hint">${text("setBy", { layer: layerName(text, winner.layer.kind) })}</p>` : nothing}
    </div>`;
  }

  #prompt({ promptParts }: Config): TemplateResult {
    const text = this.#text;
    const parts = promptParts.map(
      (part) =>
        html`<li data-layer=${part.layer.kind}>
          <span class="source">${layerName(text, part.layer.kind)}</span>
          <p class="text">${this.wholePrompt ? part.text : openingOf(part.text)}</p>
        </li>`,
    );
    const isLong = promptParts.some((part) => openingOf(part.text) !== part.text);
    const toggle = (): void => void (this.wholePrompt = !this.wholePrompt);
    return html`<div class="field">
      <h3 class="label">${text("prompt")}</h3>
      ${isLong ? button(text(this.wholePrompt ? "showLess" : "showAll"), toggle) : nothing}
      ${
        parts.length > 0
          ? html`<ol class="parts wide" aria-label=${text("prompt")}>
              ${parts}
            </ol>`
          : html`<p class="hint wide">${text("noPrompt")}</p>`
      }
    </div>`;
  }

  #query(query: string): TemplateResult {
    const text = this.#text;
    return html`<details>
      <summary>${chevron}${text("query")}</summary>
      <div class="query">
        <p class="hint">${text("queryHint", { endpoint: this.view.store?.server.endpoint ?? "" })}</p>
        <pre class="prompt">${query}</pre>
        <div>
          ${button(text(this.copiedQuery === query ? "copied" : "copy"), () => void this.#copy(query))}
        </div>
      </div>
    </details>`;
  }

  async #copy(query: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(query);
      this.copiedQuery = query;
    } catch {
      // Over plain HTTP there is no clipboard, so the text is selected for the person to copy.
      const code = this.renderRoot.querySelector("pre");
      if (code) getSelection()?.selectAllChildren(code);
    }
  }
}

/** An agent's own prompt would push what the layers add to it off the screen. */
function openingOf(text: string | null): string | null {
  if (!text || text.length <= OPENING_LENGTH) return text;
  return `${text.slice(0, OPENING_LENGTH).replace(/\s+\S*$/, "")} …`;
}
