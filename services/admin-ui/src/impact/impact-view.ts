import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { View } from "../base/view.ts";
import type { Draft } from "../editing/draft.ts";
import { isScopeGone } from "../editing/problems.ts";
import differenceStyles from "../ui/differences.css?inline";
import { canCompareWords, differenceList } from "../ui/differences.ts";
import type { ImpactFieldsFragment as Impact } from "./generated/impact.ts";
import styles from "./impact.css?inline";
import { messages } from "./messages.ts";
import { dryRunOf, type DryRun } from "./dry-run.ts";
import { trialWarnings } from "./trial-warnings.ts";

type ImpactTarget = Impact["targets"][number];

/** What saving the edits would do, or what the last save did. */
export function impactView<Fields extends object>(view: View, draft: Draft<Fields>): unknown {
  const dryRun = dryRunOf(view, draft);
  // Proposing ends no trial.
  const trials = dryRun
    ? trialWarnings(view, draft.isHeld ? [] : dryRun.warnings, "impactEndsTrial")
    : trialWarnings(view, draft.lastSave?.warnings, "impactEndedTrial");
  return [reach(view, draft, dryRun), trials];
}

/** How many tasks change. It opens to the differences. */
function reach<Fields extends object>(view: View, draft: Draft<Fields>, dryRun: DryRun | undefined): unknown {
  const text = view.text(messages);
  const impact = dryRun ? dryRun.impact : draft.lastSave?.impact;
  // A failed save gives the same reason by itself, and so does a failed reading.
  if (
    draft.problems.length > 0 ||
    (dryRun?.reason && isScopeGone(dryRun.reason)) ||
    (!dryRun && !impact?.changedTasks && !impact?.shieldedTasks && !impact?.changedAgents)
  )
    return nothing;

  const sentence = impact
    ? summary(view, impact, dryRun ? "impactChanges" : "impactChanged")
    : text(dryRun?.reason ? "impactUnknown" : "impactPending", {
        reason: dryRun?.reason ? view.explain(dryRun.reason) : "",
      });
  return impactLine(view, impact, sentence, dryRun?.isPending ?? false);
}

/** The same for a write that is no draft. */
export function expectedImpact(view: View, impact: Impact): TemplateResult {
  return impactLine(view, impact, summary(view, impact, "impactChanges"), false);
}

function impactLine(
  view: View,
  impact: Impact | null | undefined,
  sentence: string,
  isBusy: boolean,
): TemplateResult {
  view.useStyles(styles, differenceStyles);
  return html`<div class="impact" part="impact" aria-busy=${isBusy}>
    ${
      impact?.changed
        ? html`<details>
            <summary aria-live="polite">${sentence}</summary>
            ${guard([impact, view.language, canCompareWords(view)], () => targetList(view, impact))}
          </details>`
        : html`<p aria-live="polite">${sentence}</p>`
    }
  </div>`;
}

export function summary(
  view: View,
  { changedAgents, changedTasks, shieldedTasks }: Impact,
  tense: "impactChanges" | "impactChanged",
): string {
  const text = view.text(messages);
  const counted = (key: "impactTasks" | "impactShielded" | "impactAgents", count: number): string =>
    text(`${key}.${new Intl.PluralRules(view.language).select(count) === "one" ? "one" : "other"}`, {
      count,
    });
  const changes = text(tense, { tasks: counted("impactTasks", changedTasks) });
  const shielded = shieldedTasks ? counted("impactShielded", shieldedTasks) : "";
  return changes + shielded + (changedAgents ? counted("impactAgents", changedAgents) : "");
}

/** Those that change in the same way share an entry. */
export function targetList(view: View, { targets, changed }: Impact): TemplateResult {
  const text = view.text(messages);
  const alike = Map.groupBy(targets, ({ differences }) => JSON.stringify(differences));
  const spansProjects = targets.some(({ projectKey }) => projectKey !== targets[0]?.projectKey);
  // A project counts once for each agent that includes a snippet, and its name alone wouldn't tell those apart.
  const projects = targets.flatMap((it) => ((it.taskKey ?? it.listKey) ? [] : it.projectKey));
  const repeatsProject = new Set(projects).size < projects.length;
  const nameOf = ({ projectKey, listKey, taskKey, blueprintKey }: ImpactTarget): string => {
    const key = taskKey ?? listKey;
    const agent = repeatsProject && blueprintKey ? ` (${blueprintKey})` : "";
    if (!key) return text("impactProject", { key: projectKey ?? "" }) + agent;
    return text(taskKey ? "impactTask" : "impactList", {
      key: spansProjects ? `${projectKey} / ${key}` : key,
    });
  };
  return html`<div class="impact-targets" tabindex="0">
    ${[...alike.values()].map(
      (group) =>
        html`<div>
          <p>${group.map(nameOf).join(", ")}</p>
          ${differenceList(view, group[0]?.differences ?? [])}
        </div>`,
    )}
    ${changed > targets.length ? html`<p class="hint">${text("impactMore", { count: changed - targets.length })}</p>` : nothing}
  </div>`;
}
