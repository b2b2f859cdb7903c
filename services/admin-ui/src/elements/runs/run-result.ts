import { html, nothing, type TemplateResult } from "lit";
import type { View } from "../../base/view.ts";
import { costText, durationText, numberText } from "../../ui/amounts.ts";
import { facts, section } from "../../ui/panel-parts.ts";
import { errorLine, type RunError } from "./error-line.ts";
import { messages } from "./messages.ts";
import type { RunResult } from "./resources.ts";

/** How long a run took and what it cost, as entries for `facts`. A run under way has neither. */
export function resultFacts(view: View, result: RunResult): [string, unknown][] {
  if (result.status === "RUNNING") return [];
  const text = view.text(messages);
  const { durationMs, cost } = result;
  return [
    [text("runDuration"), durationMs !== null && durationText(view, durationMs)],
    [text("runCost"), cost === null ? whyCostIsUnknown(view, result) : costText(view, cost)],
  ];
}

function whyCostIsUnknown(view: View, { usage }: RunResult): string {
  const text = view.text(messages);
  if (usage.length === 0) return text("runNoUsage");
  const models = new Set(usage.flatMap(({ cost, model }) => (cost === null && model ? model : [])));
  return models.size > 0 ? text("runNoPrice", { models: [...models].join(", ") }) : text("runNoModel");
}

export function errorSection(view: View, error: RunError | null): unknown {
  if (!error) return nothing;
  const title = view.text(messages)("runError");
  const whole = errorLine(error);
  return section(
    title,
    html`<p class="quote run-error" part="error" role="group" tabindex="0" aria-label=${title}>${whole}</p>`,
  );
}

export function usageSection(view: View, { usage }: RunResult): unknown {
  if (usage.length === 0) return nothing;
  const text = view.text(messages);
  const entry = (used: RunResult["usage"][number]): TemplateResult =>
    html`<li>
      ${facts([
        [view.t("model"), used.model],
        [text("runInputTokens"), numberText(view, used.inputTokens)],
        [text("runCachedTokens"), used.cachedInputTokens > 0 && numberText(view, used.cachedInputTokens)],
        [text("runOutputTokens"), numberText(view, used.outputTokens)],
        [
          text("runCost"),
          usage.length > 1 && (used.cost === null ? text("runUnknown") : costText(view, used.cost)),
        ],
      ])}
    </li>`;
  return section(
    text("runUsage"),
    html`<ul class="usage">
      ${usage.map(entry)}
    </ul>`,
  );
}

export function scoreSection(view: View, { scores }: RunResult): unknown {
  if (scores.length === 0) return nothing;
  // Three decimals, or three digits of a score that is smaller than that shows.
  const shown = (value: number): string =>
    value.toLocaleString(view.regionalLanguage, Math.abs(value) < 1 ? { maximumSignificantDigits: 3 } : {});
  return section(
    view.text(messages)("runScores"),
    facts(scores.map(({ name, value }) => [name, shown(value)])),
  );
}
