import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../../base/view.ts";
import { percentText } from "../../../ui/amounts.ts";
import { button } from "../../../ui/button.ts";
import { enumLabel } from "../../../ui/enum-label.ts";
import { loadedWithin } from "../../../ui/panel-parts.ts";
import { timeText } from "../../../ui/time.ts";
import type { Dialogs } from "../page/dialogs.ts";
import type { OpenProposal } from "../page/open-proposal.ts";
import { panel } from "../page/panel.ts";
import type { Proposal, Trial } from "../page/resources.ts";
import { messages } from "./messages.ts";
import { metricRow } from "./metric-row.ts";
import { metricName } from "./metrics.ts";
import { resultsOf, type Results } from "./resources.ts";
import styles from "./results.css?inline";
import { verdictLine } from "./verdict.ts";

/** The trial under way, or the last one, with its results. */
export function trialPanel(open: OpenProposal, trial: Trial, dialogs: Dialogs): TemplateResult {
  const { view, data: proposal } = open;
  const text = view.text(messages);
  const isRunning = proposal.status === "ON_TRIAL";
  const hint = text(isRunning ? "resultsServed" : "resultsWasServed", {
    percent: percentText(view, trial.percent / 100),
    projects: trial.projects?.join(", ") ?? text("resultsAllProjects"),
    since: timeText(view, trial.since),
  });
  const control = html`<span class="buttons">
    ${isRunning && open.may("TRY") ? button(text("resultsChange"), () => dialogs.open((forms) => forms.trialForm(open))) : nothing}
    ${open.may("STOP") ? button(text("resultsStop"), () => dialogs.open((forms) => forms.stopForm(open))) : nothing}
  </span>`;
  return panel({ title: text(isRunning ? "resultsTitle" : "resultsLastTitle"), hint, control }, [
    trialFindings(view, proposal, trial),
    loadedWithin(view, view.read(resultsOf(proposal)), (it) => (it ? details(view, it, isRunning) : nothing)),
  ]);
}

/** All that someone must know of a trial before they release its proposal. */
export function trialFindings(view: View, proposal: Proposal, trial: Trial): TemplateResult {
  view.useStyles(styles);
  const text = view.text(messages);
  const { end, endedAt, reason, outdated, excludedProjects, guards, percent } = trial;
  const { data, error } = view.read(resultsOf(proposal));
  const results = data || undefined;
  const idleGuards =
    results?.metrics.filter(({ tolerance, noBounds }) => tolerance !== null && noBounds) ?? [];
  const ending = end && endedAt && enumLabel(view, messages, "resultsEnd", end);
  const remarks = [
    ending && `${ending} (${timeText(view, endedAt)}). ${end === "RELEASED" ? "" : (reason ?? "")}`,
    !end && guards.length === 0 && percent < 100 && text("resultsNoGuard"),
    !end &&
      idleGuards.length > 0 &&
      text("resultsIdleGuards", {
        metrics: idleGuards.map(({ metric }) => metricName(view, metric)).join(", "),
      }),
    excludedProjects.length > 0 && text("resultsExcluded", { projects: excludedProjects.join(", ") }),
    !!results?.runsWithoutUnit && text("resultsNeitherArm", { count: results.runsWithoutUnit }),
  ].filter(Boolean);
  const doubt = outdated ? "resultsOutdated" : error && !results && "resultsUnread";
  const verdict = doubt
    ? html`<p class="verdict warning" part="verdict">${text(doubt)}</p>`
    : results && verdictLine(view, results);
  return html`<div class="field findings">
    ${verdict}
    ${
      remarks.length > 0
        ? html`<ul class="wide">
            ${remarks.map((remark) => html`<li>${remark}</li>`)}
          </ul>`
        : nothing
    }
  </div>`;
}

function details(view: View, { metrics, control, trial }: Results, isRunning: boolean): TemplateResult {
  const text = view.text(messages);
  const shown = metrics.filter(
    ({ tolerance, control, trial }) => tolerance !== null || control !== null || trial !== null,
  );
  const hasPictures = metrics.some(({ noBounds }) => !noBounds);
  return html`<ul>
      ${shown.map((metric) => metricRow(view, metric, isRunning))}
    </ul>
    <p class="footer hint">
      ${text("resultsRuns", { trial: trial.runs, control: control.runs })}
      ${hasPictures ? text("resultsLegend") : nothing}
    </p>`;
}
