// The names of what a trial measures, for the server, the console and the command.

/** What every run can tell, in the order that results list them. Lower is better for each. */
export const RUN_METRICS = ["failureRate", "durationMs", "cost", "tokens"];

/** What a trial gets unless it is given guards. */
export const USUAL_GUARDS = [{ metric: "failureRate", tolerance: 0 }];

const SCORE = "score:";

/** Null for a metric that is no score. */
export function scoreNameOf(metric: string): string | null {
  return metric.startsWith(SCORE) ? metric.slice(SCORE.length) : null;
}

export const metricOfScore = (name: string): string => SCORE + name;

export const isHigherBetter = (metric: string): boolean => scoreNameOf(metric) !== null;
