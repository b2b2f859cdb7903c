import { isDeepStrictEqual } from "node:util";
import { quote } from "../../core/errors.ts";
import { badInput, checkKey, longText, overLimit, shortText } from "../../core/input.ts";
import { LIMITS } from "../../core/limits.ts";
import type { Price } from "../../core/model.ts";
import { checkDollars } from "../prices/dollars.ts";
import type { PriceOf } from "../prices/service.ts";
import type { RunResults, Score, Usage } from "./record.ts";

interface UsageInput {
  model?: string | null;
  inputTokens: number;
  cachedInputTokens?: number | null;
  outputTokens: number;
  cost?: number | null;
}

export interface ResultsInput {
  usage?: UsageInput[] | null;
  error?: { name?: string | null; message: string } | null;
  scores?: Score[] | null;
}

export function checkResults({ usage, error, scores }: ResultsInput): void {
  if (usage && usage.length > LIMITS.resultsInRun)
    throw overLimit("/usage", `${LIMITS.resultsInRun} entries`);
  usage?.forEach((entry, index) => checkUsage(entry, `/usage/${index}`));
  if (error?.name != null) checkKey(error.name, "/error/name");
  longText(error?.message, "/error/message");
  checkScoreCount(scores ?? []);
  scores?.forEach(({ name, value }, index) => {
    checkKey(name, `/scores/${index}/name`);
    if (!Number.isFinite(value)) throw badInput(`/scores/${index}/value`, "must be a finite number.");
    if (scores.findIndex((other) => other.name === name) < index)
      throw badInput(`/scores/${index}/name`, `repeats ${quote(name)}. Give each score once.`);
  });
}

function checkUsage(usage: UsageInput, path: string): void {
  shortText(usage.model, `${path}/model`);
  for (const name of ["inputTokens", "cachedInputTokens", "outputTokens"] as const)
    if ((usage[name] ?? 0) < 0) throw badInput(`${path}/${name}`, "can't be negative.");
  if ((usage.cachedInputTokens ?? 0) > usage.inputTokens)
    throw badInput(`${path}/cachedInputTokens`, "is more than inputTokens, which includes the cached ones.");
  checkDollars(usage.cost, `${path}/cost`);
}

function checkScoreCount(scores: Score[]): void {
  if (scores.length > LIMITS.resultsInRun)
    throw overLimit("/scores", `${LIMITS.resultsInRun} scores for a run`);
}

/** The models whose prices these results need. */
export function modelsIn({ usage }: ResultsInput, runModel: string | null): string[] {
  return (usage ?? []).flatMap((entry) => (entry.cost == null ? (modelOf(entry, runModel) ?? []) : []));
}

function modelOf({ model }: UsageInput, runModel: string | null): string | null {
  return model?.trim() || runModel;
}

/** A run's results with checked input laid over them. Usage and an error replace, and scores merge by name. */
export function withResults(
  run: RunResults & { model: string | null },
  input: ResultsInput,
  priceOf: PriceOf,
): RunResults {
  const usage =
    input.usage?.map((entry, index) => priced(entry, modelOf(entry, run.model), run.usage[index], priceOf)) ??
    run.usage;
  const sum = (of: (entry: Usage) => number): number => usage.reduce((total, it) => total + of(it), 0);
  const hasCost = usage.length > 0 && usage.every(({ cost }) => cost !== null);
  return {
    usage,
    inputTokens: sum((it) => it.inputTokens),
    outputTokens: sum((it) => it.outputTokens),
    cost: hasCost ? withoutNoise(sum((it) => it.cost ?? 0)) : null,
    error: input.error ? { name: input.error.name ?? null, message: input.error.message } : run.error,
    scores: withScores(run.scores, input.scores ?? []),
  };
}

export function withScores(stored: Score[], sent: Score[]): Score[] {
  // Adding 0 turns -0 into the 0 that JSON stores.
  const byName = new Map([...stored, ...sent].map(({ name, value }) => [name, { name, value: value + 0 }]));
  const scores = [...byName.values()];
  checkScoreCount(scores);
  return scores;
}

/** A repeat of what is stored keeps its cost, whatever the price is by now. */
function priced(sent: UsageInput, model: string | null, stored: Usage | undefined, priceOf: PriceOf): Usage {
  const { inputTokens, outputTokens } = sent;
  const usage = { model, inputTokens, cachedInputTokens: sent.cachedInputTokens ?? 0, outputTokens };
  if (sent.cost != null) return { ...usage, cost: sent.cost };
  if (stored && isDeepStrictEqual(stored, { ...usage, cost: stored.cost })) return stored;
  const price = model === null ? null : priceOf(model);
  return { ...usage, cost: price && costAt(price, usage) };
}

function costAt(price: Price, { inputTokens, cachedInputTokens, outputTokens }: Omit<Usage, "cost">): number {
  const perMillion =
    (inputTokens - cachedInputTokens) * price.input +
    cachedInputTokens * (price.cachedInput ?? price.input) +
    outputTokens * price.output;
  return withoutNoise(perMillion / 1_000_000);
}

/** Makes 0.1 + 0.2 read as 0.3. */
function withoutNoise(dollars: number): number {
  return Number(dollars.toPrecision(15));
}
