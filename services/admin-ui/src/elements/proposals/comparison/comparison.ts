import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { View } from "../../../base/view.ts";
import type { ImpactFieldsFragment as Impact } from "../../../impact/generated/impact.ts";
import { filterMenu } from "../../../ui/filter-menu.ts";
import { givenKeys, loadedWithin } from "../../../ui/panel-parts.ts";
import { projectNames } from "../../../ui/project-checklist/project-names.ts";
import { agentNames } from "../../history/resources.ts";
import { impactOf, type Proposal } from "../page/resources.ts";
import styles from "./comparison.css?inline";
import { configComparison } from "./config-comparison.ts";
import { messages } from "./messages.ts";
import { configsOf, suggestionsIn, type Suggestion } from "./resources.ts";

type Keys = Record<"project" | "list" | "task" | "blueprint", string>;

/** Lets the person name any task, list, project or agent, and shows its configuration without and with a proposal. */
export class Comparison {
  readonly #view: View;
  /** `typed` narrows the suggestions, and becomes `chosen` on Enter or on leaving the box. */
  #keys?: { typed: Keys; chosen: Keys };

  constructor(view: View) {
    this.#view = view;
    view.useStyles(styles);
  }

  render(proposal: Proposal): unknown {
    const view = this.#view;
    if (this.#keys) return this.#form(proposal, this.#keys.typed, this.#keys.chosen);
    const { data, error } = view.read(impactOf(proposal));
    if (data === undefined && !error) return loadedWithin(view, {}, String);
    const first = firstReached(proposal, data || undefined);
    this.#keys = { typed: first, chosen: { ...first } };
    return this.render(proposal);
  }

  #form(proposal: Proposal, typed: Keys, chosen: Keys): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const choose = (name: keyof Keys, key: string): void => {
      if (name === "project" && key !== chosen.project)
        typed.list = typed.task = chosen.list = chosen.task = "";
      typed[name] = chosen[name] = key;
      view.update();
    };
    const box = (name: "project" | "list" | "task", suggestions: Suggestion[] = []): TemplateResult => {
      const type = ({ target }: Event): void => {
        typed[name] = (target as HTMLInputElement).value;
        view.update();
      };
      return html`<label>
        <span class="hint">${text(`compare.${name}`)}</span>
        <input
          class="control"
          part="control"
          list="suggested-${name}"
          autocomplete="off"
          maxlength="200"
          ?disabled=${name !== "project" && !chosen.project}
          .value=${live(typed[name])}
          @input=${type}
          @change=${() => choose(name, typed[name].trim())}
        />
        <datalist id="suggested-${name}">
          ${suggestions.map(({ key, name }) => html`<option value=${key} label=${name ?? key}></option>`)}
        </datalist>
      </label>`;
    };
    const inProject = chosen.project
      ? view.read(suggestionsIn(chosen.project, { list: typed.list, task: typed.task })).data
      : undefined;
    const projects = (): Suggestion[] | undefined =>
      view.read(projectNames({ first: 20, after: null, search: typed.project })).data?.nodes;
    const proposed = proposal.changes.nodes.flatMap(({ blueprintKey: key }) =>
      key ? [[key, key] as const] : [],
    );
    const agents = filterMenu({
      label: view.t("agent"),
      all: text("compareOwnAgent"),
      options: [...new Map([...proposed, ...(view.read(agentNames(view.language)).data ?? [])])],
      chosen: chosen.blueprint,
      onChoose: (key) => choose("blueprint", key),
    });
    const request = givenKeys(chosen, "project", "list", "task", "blueprint");
    return html`<div class="field compared-keys">
        ${proposal.projectKey ? nothing : box("project", projects())} ${box("list", inProject?.list)}
        ${box("task", inProject?.task)}
        <div><span class="hint" aria-hidden="true">${view.t("agent")}</span>${agents}</div>
      </div>
      ${loadedWithin(view, view.read(configsOf(proposal, request)), (it) => configComparison(view, it))}`;
  }
}

/** Something that the proposal changes, and a task where there is one. */
function firstReached({ projectKey }: Proposal, impact?: Impact): Keys {
  const target = impact?.targets.find(({ taskKey }) => taskKey) ?? impact?.targets[0];
  return {
    project: target?.projectKey ?? projectKey ?? "",
    list: target?.taskKey ? "" : (target?.listKey ?? ""),
    task: target?.taskKey ?? "",
    blueprint: target?.taskKey || target?.listKey ? "" : (target?.blueprintKey ?? ""),
  };
}
