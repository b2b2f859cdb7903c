import { html, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { ConfigExplanation, explanationStyles } from "../../cascade/config-explanation.ts";
import { proposalHref } from "../../proposing/proposal-href.ts";
import differenceStyles from "../../ui/differences.css?inline";
import { differenceList, type Difference } from "../../ui/differences.ts";
import { both } from "../../ui/loaded.ts";
import { facts, loadedWithin, section } from "../../ui/panel-parts.ts";
import { fieldName, valueText } from "../../ui/value-text.ts";
import { messages } from "./messages.ts";
import { detailsOf, driftOf, resultOf, scopeOf, type Run } from "./resources.ts";
import styles from "./run-details.css?inline";
import type { RunFilters } from "./run-filters.ts";
import { armText } from "./run-line.ts";
import { errorSection, resultFacts, scoreSection, usageSection } from "./run-result.ts";

/** What an opened run shows. */
export class RunDetails {
  readonly #view: View;
  readonly #filters: RunFilters;
  readonly #explanations = new Map<string, ConfigExplanation>();

  constructor(view: View, filters: RunFilters) {
    this.#view = view;
    this.#filters = filters;
    view.useStyles(...explanationStyles, differenceStyles, styles);
  }

  render(run: Run): TemplateResult {
    const view = this.#view;
    const text = view.text(messages);
    const explanation = this.#explanations.get(run.id) ?? new ConfigExplanation(view);
    this.#explanations.set(run.id, explanation);
    const scope = scopeOf(run);
    const listed = (entries: object | null): unknown =>
      Object.keys(entries ?? {}).length > 0 && valueText(view, entries);

    const drift = view.read(driftOf(run.id, scope));

    return loadedWithin(
      view,
      both(view.read(resultOf(run)), view.read(detailsOf(run, view.language))),
      ([result, { config, variables, metadata, error, startedBy, subject, traceId }]) =>
        html`<div class="field">
            ${facts([
              ...resultFacts(view, result),
              [text("runSubject"), subject && this.#subject(subject)],
              [text("runTrial"), trialFact(view, run)],
              [text("runTraceId"), traceId && html`<code>${traceId}</code>`],
              [text("runStartedBy"), startedBy],
              [fieldName(view, "/variables"), listed(variables) || unstored(view, config.variables)],
              [text("runMetadata"), listed(metadata)],
            ])}
          </div>
          ${errorSection(view, error)} ${usageSection(view, result)} ${scoreSection(view, result)}
          ${loadedWithin(view, drift, (differences) => driftSection(view, differences))}
          ${explanation.render(config, scope)}`,
    );
  }

  /** Leads to the subject's other runs, unless those are what the list shows. */
  #subject(subject: string): unknown {
    if (this.#filters.get("subject")) return subject;
    const view = this.#view;
    const narrow = (): void => {
      view.host.renderRoot.querySelector("input")?.focus();
      this.#filters.chosen.set("subject", subject);
    };
    const label = view.text(messages)("runsOfSubject", { subject });
    return html`<button type="button" class="link" title=${label} aria-label=${label} @click=${narrow}>
      ${subject}
    </button>`;
  }
}

function trialFact(view: View, run: Run): unknown {
  const href = run.proposal && proposalHref(view, run.proposal);
  return href ? html`<a class="link" href=${href}>${armText(view, run)}</a>` : armText(view, run);
}

/** An agent that declares variables, in a run without any: the worker kept them to itself, or passed none. */
function unstored(view: View, declared: string[]): unknown {
  return declared.length > 0 && view.text(messages)("runNoVariables");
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
