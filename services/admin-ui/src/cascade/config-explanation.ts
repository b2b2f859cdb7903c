import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Resource, Scope } from "../client/resource.ts";
import { avatar, iconsNamed } from "../ui/avatar.ts";
import { button } from "../ui/button.ts";
import { check, padlock } from "../ui/glyphs.ts";
import { notice } from "../ui/notice.ts";
import panelPartStyles from "../ui/panel-parts.css?inline";
import { facts, problemNotices, section } from "../ui/panel-parts.ts";
import { keysOf } from "../editing/tree.ts";
import { callName, callText, inFieldOrder, isCallPath } from "../fields/call-text.ts";
import { fieldName, hiddenText, roleName, valueText } from "../ui/value-text.ts";
import { cascadeTable, type Row } from "./cascade-table.ts";
import styles from "./cascade.css?inline";
import { AgentDisplayDocument, type AgentDisplayQuery, type SegmentFragment } from "./generated/cascade.ts";
import {
  columnsOf,
  layerName,
  layerTag,
  type Candidate,
  type Column,
  type Config,
  type Origin,
} from "./layers.ts";
import { messages } from "./messages.ts";
import { proposalTag } from "./proposal-tag.ts";
import { openingLength, segmentedText } from "./segments.ts";
import { setInLine } from "./set-in.ts";
import { isEmptyGroup, settingAt, type Schema } from "./setting-names.ts";
import { writesCode } from "./writes-code.ts";

export const explanationStyles = [panelPartStyles, styles];

/** More settings than this that nobody has touched would bury those that somebody has. */
const FEW_DEFAULTS = 3;

/** A section of texts, by the message on the button that unfolds it. */
type Unfold = "promptWhole" | "turnsWhole" | "outputWhole";

/** One configuration, with where each part of it came from. */
export class ConfigExplanation {
  readonly #view: View;
  readonly #unfolded = new Set<Unfold>();
  #allRows = false;

  constructor(view: View) {
    this.#view = view;
  }

  render(config: Config, scope: Scope): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const { agent, tools } = config;
    // A version that is only proposed has the number 0 and can't be looked up, so the current one lends its names.
    const number = agent?.blueprintVersionNumber;
    const display =
      agent && view.read(displayOf(agent.blueprintKey, number ? agent.blueprintVersion : null)).data;
    const columns = columnsOf(config, scope);
    const fact = (name: string, value: unknown): [string, unknown] => [fieldName(view, `/${name}`), value];

    return html`${config.enabled ? nothing : notice("warning", text("configOff"))}
      ${problemNotices(config.problems)}
      <div class="field outcome">
        ${agent && avatar({ ...agent, color: display?.color }, view.read(iconsNamed([agent.icon])).data)}
        ${this.#outcome(config, "/agent", agent?.name)} ${this.#outcome(config, "/model", config.model)}
      </div>
      ${this.#cascade(config, columns, display?.settingsSchema ?? {})} ${this.#prompt(config, columns)}
      ${this.#messages(config)} ${this.#outputSchema(config)}
      <div class="field">
        ${facts([
          fact("tools", tools && valueText(view, tools)),
          fact("disallowedTools", config.disallowedTools.join(", ")),
          fact("workingDir", config.workingDir),
          fact("commitType", (!agent || writesCode(config, display?.category)) && config.commitType),
          fact("version", agent && (number ? `v${number}` : text("cascadeProposedVersion"))),
        ])}
      </div>`;
  }

  #outcome({ origins }: Config, path: string, value: string | null | undefined): TemplateResult {
    const view = this.#view;
    const name = fieldName(view, path);
    const candidates = origins.find((origin) => origin.path === path)?.candidates ?? [];
    const source = sourceOf(view, candidates);
    const winner = candidates.find(({ used }) => used);
    return html`<div>
      <p class="hint">${name}${source && ` · ${source}`}</p>
      <p class="title ${value ? "" : "hint"}" role="status" aria-label=${name}>
        ${value ?? view.t("notSet")}
      </p>
      ${proposalTag(view, winner?.proposal)}${setInLine(view, winner?.setIn)}
    </div>`;
  }

  #cascade(config: Config, columns: Column[], schema: Schema): unknown {
    const origins = config.origins.filter(
      ({ candidates }) =>
        !candidates.every(({ layer, value }) => layer.kind === "SCHEMA_DEFAULT" && isEmptyGroup(value)),
    );
    if (origins.length === 0) return nothing;
    const view = this.#view;
    const text = view.text(messages);
    const rowOf = ({ path, candidates }: Origin): Row => {
      if (isCallPath(path))
        return { name: callName(view, path), candidates, text: (value) => callText(view, path, value) };
      const [field, ...keys] = keysOf(path);
      if (field === "values" && keys.length > 0) return { ...settingAt(view, schema, keys), candidates };
      const shown = (value: unknown): string =>
        value === null && field === "instructions" ? hiddenText(view) : valueText(view, value);
      return { name: fieldName(view, path), candidates, text: shown };
    };
    const untouched = origins.filter(({ candidates }) =>
      candidates.every(({ layer }) => layer.kind === "SCHEMA_DEFAULT"),
    );
    const folded = untouched.length > FEW_DEFAULTS && !this.#allRows ? untouched : [];
    const toggle = (): void => {
      this.#allRows = !this.#allRows;
      view.update();
    };
    const rows = withCallInOrder(origins.filter((origin) => !folded.includes(origin))).map(rowOf);
    const hasLock = rows.some(({ candidates }) => candidates.some(({ locked }) => locked));
    const more =
      folded.length > 0 ? text("cascadeDefaults", { count: folded.length }) : text("cascadeExpand");

    return html`<div class="picture ${this.#allRows ? "whole" : ""}" data-layers=${columns.length}>
      ${cascadeTable(view, columns, rows, this.#allRows)}
      <div class="legend hint">
        <span>${check}${text("valueUsed")}</span><s>${text("valueOverridden")}</s>
        ${hasLock ? html`<span>${padlock}${text("valueLocked")}</span>` : nothing}
        <span class="lead">${text(hasLock ? "cascadeRuleWithLocks" : "cascadeRule")}</span>
        ${button(this.#allRows ? text("cascadeCollapse") : more, toggle)}
      </div>
    </div>`;
  }

  #prompt({ promptParts }: Config, columns: Column[]): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const title = fieldName(view, "/systemPrompt");
    if (promptParts.length === 0) return section(title, html`<p class="hint">${text("promptEmpty")}</p>`);

    const items = promptParts.map(({ layer, segments, setIn, proposal }) => {
      const column = columns.find(({ kind }) => kind === layer.kind);
      return html`<li part="prompt-part" data-layer=${layer.kind}>
        <div class="part-head">
          ${column && layerTag(view, column)}${proposalTag(view, proposal)}${setInLine(view, setIn)}
        </div>
        ${segmentedText(view, segments, this.#unfolded.has("promptWhole"))}
      </li>`;
    });
    return this.#texts(title, "promptWhole", items, promptParts);
  }

  #messages({ messages: turns }: Config): unknown {
    if (turns.length === 0) return nothing;
    const view = this.#view;
    const items = turns.map(
      ({ role, segments }) =>
        html`<li data-layer="BLUEPRINT">
          <div class="part-head">
            <span class="layer">${roleName(view, role)}</span>
            ${proposalTag(view, segments.find(({ snippetKey }) => !snippetKey)?.proposal)}
          </div>
          ${segmentedText(view, segments, this.#unfolded.has("turnsWhole"))}
        </li>`,
    );
    return this.#texts(view.text(messages)("turnsTitle"), "turnsWhole", items, turns);
  }

  #outputSchema({ outputSchema }: Config): unknown {
    if (!outputSchema) return nothing;
    const view = this.#view;
    const segments = [
      {
        text: JSON.stringify(outputSchema, null, 2),
        snippetKey: null,
        isProjectText: false,
        proposal: null,
        setIn: null,
      },
    ];
    const item = html`<li data-layer="BLUEPRINT">
      ${segmentedText(view, segments, this.#unfolded.has("outputWhole"))}
    </li>`;
    return this.#texts(view.text(messages)("outputTitle"), "outputWhole", [item], [{ segments }]);
  }

  /** Long texts start folded, as an agent's own prompt would push what the layers add to it off the screen. */
  #texts(
    title: string,
    unfold: Unfold,
    items: unknown[],
    texts: { segments: SegmentFragment[] }[],
  ): TemplateResult {
    const view = this.#view;
    const toggle = (): void => {
      if (!this.#unfolded.delete(unfold)) this.#unfolded.add(unfold);
      view.update();
    };
    const isLong = texts.some(({ segments }) => openingLength(segments) !== undefined);
    return section(
      title,
      html`<ol class="parts" aria-label=${title}>
        ${items}
      </ol>`,
      isLong
        ? button(view.text(messages)(this.#unfolded.has(unfold) ? "cascadeCollapse" : unfold), toggle)
        : nothing,
    );
  }
}

/** The parameters' rows change places among themselves, to stand as they do in an editor. */
function withCallInOrder(origins: Origin[]): Origin[] {
  const sorted = origins.filter(({ path }) => isCallPath(path)).sort((a, b) => inFieldOrder(a.path, b.path));
  return origins.map((origin) => (isCallPath(origin.path) ? (sorted.shift() as Origin) : origin));
}

function sourceOf(view: View, candidates: Candidate[]): string | undefined {
  const text = view.text(messages);
  const retired = candidates.findLast(({ layer }) => layer.kind === "MODEL_REPLACEMENT")?.layer.key;
  if (retired) return text("cascadeReplaces", { model: retired });
  const winner = candidates.find(({ used }) => used);
  return (
    winner &&
    text(winner.locked ? "cascadeLockedBy" : "cascadeSource", { layer: layerName(view, winner.layer.kind) })
  );
}

function displayOf(key: string, version: string | null): Resource<AgentDisplayQuery["blueprint"]> {
  return {
    key: ["agentDisplay", key, version],
    load: async (send) => (await send(AgentDisplayDocument, { key, version })).blueprint,
    affectedBy: () => false,
  };
}
