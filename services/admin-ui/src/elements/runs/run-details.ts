import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { ConfigExplanation } from "../../cascade/config-explanation.ts";
import { differenceList, type Difference } from "../../ui/differences.ts";
import { facts, loadedWithin, section } from "../../ui/panel-parts.ts";
import { fieldName, valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import { detailsOf, driftOf, type Run } from "./resources.ts";

/** What an opened run shows. */
export class RunDetails {
  readonly #view: View;
  readonly #explanations = new Map<string, ConfigExplanation>();

  constructor(view: View) {
    this.#view = view;
  }

  render(run: Run): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const explanation = this.#explanations.get(run.id) ?? new ConfigExplanation(view);
    this.#explanations.set(run.id, explanation);
    const scope = {
      project: run.projectKey ?? undefined,
      list: run.listKey ?? undefined,
      task: run.taskKey ?? undefined,
    };
    const listed = (entries: object | null): unknown =>
      Object.keys(entries ?? {}).length > 0 && valueText(view, entries);

    const drift = view.read(driftOf(run.id, scope));

    return loadedWithin(
      view,
      view.read(detailsOf(run, view.language)),
      ({ config, variables, metadata }) =>
        html`<div class="field">
            ${facts([
              [text("runStartedBy"), run.startedBy],
              [fieldName(view, "/variables"), listed(variables)],
              [text("runMetadata"), listed(metadata)],
            ])}
          </div>
          ${loadedWithin(view, drift, (differences) => driftSection(view, differences))}
          ${explanation.render(config, scope)}`,
    );
  }
}

function driftSection(view: View, differences: Difference[]): TemplateResult {
  const text = view.text(messages);
  const isGone = differences.some(({ path }) => /^\/(project|list|blueprint|profile)$/.test(path));
  const verdict = isGone ? "runGone" : differences.length > 0 ? "runDrift" : "runNoDrift";
  return section(
    text("runToday"),
    differenceList(view, differences),
    html`<p class="hint">${text(verdict)}</p>`,
  );
}
